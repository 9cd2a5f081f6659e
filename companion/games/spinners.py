"""What a match is played with: numbers, two dice, the family's own words, or nothing."""

from dataclasses import dataclass

from companion.i18n import msg, verbatim


@dataclass(frozen=True)
class Spinner:
    faces: int = 6  # 0 for none
    dice: int = 1
    words: tuple[str, ...] = ()  # one for each face, if it has no numbers

    @property
    def results(self) -> range:
        """A sum, or a word's place in the list."""
        return range(self.dice, self.dice * self.faces + 1)

    @property
    def ways(self) -> list[int]:
        """How many throws give each result."""
        if self.dice == 1:
            return [1] * self.faces
        return [self.faces - abs(self.faces + 1 - result) for result in self.results]

    def label(self, result: int) -> str:
        return verbatim(self.words[result - 1]) if self.words else str(result)

    @property
    def name(self) -> str:
        if self.words:
            return verbatim(", ".join(self.words))
        if self.dice > 1:
            return msg("Two dice, 1 to {faces}", faces=self.faces)
        return msg("1 to {faces}", faces=self.faces) if self.faces else msg("No spinner")


ONE_TO_SIX = Spinner()
