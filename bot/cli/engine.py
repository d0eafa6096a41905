"""Define `spelkast engine`, which serves the rules to other programs."""

import sys

import click

from bot.cli.protocol.server import serve


@click.command()
def engine() -> None:
    """Serve the rules and the computer players to any program.

    Reads one JSON object a line from standard input, and answers each with one line. The ops are
    codebreaker.score, codebreaker.guess, tokken.moves, tokken.play, tokken.give and tokken.judge.

    \b
    For example:
      {"op": "codebreaker.score", "secret": "1123", "guess": "1211"}
    """
    serve(sys.stdin.buffer, sys.stdout.buffer)
