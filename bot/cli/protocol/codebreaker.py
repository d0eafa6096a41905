"""Answer the `codebreaker.*` ops."""

from dataclasses import fields
from random import Random

from bot.cli.protocol.request import Request, expect, quote
from bot.engine.codebreaker import code
from bot.engine.codebreaker.code import POSSIBLE_PINS, Pins, Row
from bot.engine.codebreaker.computer import choose_guess
from bot.engine.codebreaker.rules import Rules, read_rules
from bot.engine.errors import IllegalError, MalformedError
from bot.engine.game import Json


def score(request: Request) -> Json:
    rules = _rules(request)
    secret = code.read_code(request.get("secret", str))
    guessed = code.read_code(request.get("guess", str))
    code.check_secret(secret, rules)
    code.check_guess(guessed, rules)
    return code.score(secret, guessed)._asdict()


def guess(request: Request) -> Json:
    rules, level = _rules(request), request.level()
    written = request.get_list("rows", list, default=[])
    if len(written) >= rules.rows:
        raise IllegalError("no-rows-left", count=len(written), rows=rules.rows)
    rows = [_read_row(f"rows[{index}]", row, rules) for index, row in enumerate(written)]
    return {"guess": code.write_code(choose_guess(rules, rows, level, Random(repr(rows))))}


def _rules(request: Request) -> Rules:
    # "rows" is both a rule and a field.
    return read_rules(request.rules({field.name for field in fields(Rules)} - {"rows"}))


def _read_row(name: str, written: list[Json], rules: Rules) -> Row:
    if len(written) != 3:
        raise MalformedError("row-shape", name=name, value=quote(written))
    guessed = code.read_code(expect(f"{name}[0]", written[0], str))
    code.check_guess(guessed, rules)
    pins = Pins(expect(f"{name}[1]", written[1], int), expect(f"{name}[2]", written[2], int))
    if pins not in POSSIBLE_PINS:
        black, white = map(quote, pins)
        raise MalformedError("impossible-pins", name=name, black=black, white=white)
    return Row(guessed, pins)
