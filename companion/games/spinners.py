"""What a match is played with: numbers, two dice, the family's own faces, or nothing."""

from dataclasses import dataclass

from companion.i18n import listed, msg, msg_as, verbatim

# A face whose word is the name of its picture or its colour is said in each language.
PICTURES = {
    "apple": msg_as("face", "apple"),
    "pear": msg_as("face", "pear"),
    "cherries": msg_as("face", "cherries"),
    "plum": msg_as("face", "plum"),
    "basket": msg_as("face", "basket"),
    "crow": msg_as("face", "crow"),
    "strawberry": msg_as("face", "strawberry"),
    "carrot": msg_as("face", "carrot"),
    "sun": msg_as("face", "sun"),
    "leaf": msg_as("face", "leaf"),
    "drop": msg_as("face", "drop"),
    "grapes": msg_as("face", "grapes"),
    "left-hand": msg_as("face", "left hand"),
    "right-hand": msg_as("face", "right hand"),
    "left-foot": msg_as("face", "left foot"),
    "right-foot": msg_as("face", "right foot"),
}
COLOURS = {
    "red": msg_as("face", "red"),
    "orange": msg_as("face", "orange"),
    "yellow": msg_as("face", "yellow"),
    "green": msg_as("face", "green"),
    "blue": msg_as("face", "blue"),
    "purple": msg_as("face", "purple"),
}
# What stands for each colour on the OLED, and for those who cannot tell them apart.
_THINGS = dict(zip(COLOURS, ("strawberry", "carrot", "sun", "leaf", "drop", "grapes"), strict=True))


@dataclass(frozen=True)
class Spinner:
    """Its faces are numbers, unless it has words."""

    faces: int = 6  # 0 for none
    dice: int = 1
    words: tuple[str, ...] = ()  # one for each face, if it has no numbers
    pictures: tuple[str, ...] = ()  # one for each word, or none at all; so too the colours
    colours: tuple[str, ...] = ()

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
        if not self.words:
            return str(result)
        word, picture, colour = self._face(result)
        known = (name for name in (PICTURES.get(picture), COLOURS.get(colour)) if name == word)
        said = next(known, None) or verbatim(word)
        if self._colour_matters(result):
            return msg_as("face", "{thing} on {colour}", thing=said, colour=COLOURS[colour])
        return said

    def icons(self, result: int) -> tuple[str, ...]:
        """The face's picture, and that of its colour where the first does not say it all."""
        if not self.words:
            return ()
        _, picture, colour = self._face(result)
        shows_colour = colour and (not picture or self._colour_matters(result))
        names = (picture, _THINGS[colour] if shows_colour else "")
        return tuple(f"face-{name}" for name in names if name)

    @property
    def name(self) -> str:
        if self.words:
            return listed([self.label(result) for result in self.results])
        if self.dice > 1:
            return msg("Two dice, 1 to {faces}", faces=self.faces)
        return msg("1 to {faces}", faces=self.faces) if self.faces else msg("No spinner")

    def _face(self, result: int) -> tuple[str, str, str]:
        if not self.pictures:
            return self.words[result - 1], "", ""
        return self.words[result - 1], self.pictures[result - 1], self.colours[result - 1]

    def _colour_matters(self, result: int) -> bool:
        """The same word is on a face of another colour."""
        word, _, colour = self._face(result)
        others = map(self._face, self.results)
        return bool(colour) and any(one[0] == word and one[2] != colour for one in others)


ONE_TO_SIX = Spinner()
