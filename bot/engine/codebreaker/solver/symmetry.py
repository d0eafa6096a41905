"""Recognise sets of codes that differ only in the names of colours or the order of holes."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import chain, combinations, groupby, permutations, product

import numpy as np
from numpy.typing import NDArray

from bot.engine.codebreaker.rules import HOLES
from bot.engine.codebreaker.solver.space import Codes, CodeSpace


class Symmetry:
    """Maps a set of codes to the standard form that all its renamings share."""

    def __init__(self, space: CodeSpace, codes: Codes) -> None:
        self._space = space
        self._holds = np.zeros(len(space.guesses), bool)
        self._holds[codes] = True
        counts = [np.bincount(pegs, minlength=space.colours) for pegs in space.pegs[:, codes]]
        self._counts: list[list[int]] = np.transpose(counts).tolist()
        """`[colour][hole]`."""
        self._twins = {
            (first, second): swap
            for first, second in combinations(range(space.colours), 2)
            if self._counts[first] == self._counts[second]
            and self._holds[(swap := self._recoloured({first: second, second: first}))[codes]].all()
        }
        """Pairs of colours that can change places, with what that does to each guess."""
        forms = [(self._holds.take(names).tobytes(), names) for names in self._renamings()]
        self._form = min(form for form, _ in forms)
        self._ways = [names for form, names in forms if form == self._form]

    @property
    def key(self) -> str:
        """Return a short name for the standard form."""
        return blake2b(self._form, digest_size=8).hexdigest()

    def from_standard(self, guess: int) -> int:
        return int(self._ways[0][guess])

    def to_standard(self, guess: int) -> int:
        return int(np.argmax(self._ways[0] == guess))

    def distinct_guesses(self) -> NDArray[np.bool_]:
        """Return a mask of the lowest in each family of equally good guesses, and few others."""
        to_standard = np.argsort(self._ways[0]) if len(self._ways) > 1 else self._space.guesses
        absent = [colour for colour, counts in enumerate(self._counts) if not any(counts)]
        images = [
            *self._twins.values(),
            *(way[to_standard] for way in self._ways[1:]),
            self._recoloured(dict.fromkeys(absent, min(absent, default=0))),
        ]
        return np.asarray(np.min(images, axis=0) >= self._space.guesses)

    def _recoloured(self, changes: dict[int, int]) -> Codes:
        colours = [changes.get(colour, colour) for colour in range(self._space.colours)]
        return self._renamed(tuple(range(HOLES)), colours)

    def _renamed(self, holes: tuple[int, ...], colours: list[int]) -> Codes:
        names = np.array(colours, np.int16)
        numbers = names
        for _ in range(HOLES - 1):
            numbers = numbers[..., None] * self._space.colours + names
        return numbers.transpose(holes).ravel()

    def _renamings(self) -> Iterator[Codes]:
        """Yield the renamings that sort the colours by how often each is in each hole."""
        profiles = {
            holes: [[counts[hole] for hole in holes] for counts in self._counts]
            for holes in permutations(range(HOLES))
        }
        least = min(map(sorted, profiles.values()))
        for holes, profile in profiles.items():
            if sorted(profile) == least:
                ranked = sorted(range(self._space.colours), key=profile.__getitem__)
                ties = (self._orders(list(tie)) for _, tie in groupby(ranked, profile.__getitem__))
                for orders in product(*ties):
                    yield self._renamed(holes, list(chain(*orders)))

    def _orders(self, colours: list[int]) -> Iterator[tuple[int, ...]]:
        """Yield every order of the colours in which twins stay rising."""
        if not colours:
            yield ()
        for first in colours:
            if not any((other, first) in self._twins for other in colours):
                for rest in self._orders([other for other in colours if other != first]):
                    yield (first, *rest)
