"""The notes of each sound. The buzzer beeps them, and `sounds.py` gives each an instrument."""

Tune = tuple[tuple[int, int], ...]  # each note is a pitch and its length in milliseconds

# Hertz. A small piezo is feeble lower down, which is also why TonalBuzzer's range is no use.
C5, E5, G5, A5, C6, D6, E6, G6, C7 = 523, 659, 784, 880, 1047, 1175, 1319, 1568, 2093
REST = 0

# Each has a rhythm of its own, which a child remembers sooner than a pitch.
_SYMBOL_TUNES: dict[str, Tune] = {
    "star": ((C7, 60), (G6, 60), (C7, 60), (G6, 60), (C7, 120)),
    "heart": ((E5, 90), (G5, 170), (REST, 90), (E5, 90), (G5, 170)),
    "triangle": ((C6, 120), (G6, 120), (C6, 120)),
    "square": ((A5, 70), (REST, 50), (A5, 70), (REST, 50), (A5, 70), (REST, 50), (A5, 70)),
    "moon": ((E6, 240), (C6, 340)),
    "butterfly": ((G5, 50), (D6, 50), (A5, 50), (E6, 50), (C6, 50), (G6, 110)),
    "fish": ((C5, 40), (C6, 40), (REST, 140), (E5, 40), (E6, 40)),
    "flower": ((G5, 200), (A5, 80), (D6, 220)),
}

CUES: dict[str, Tune] = {
    "tick": ((C7, 8),),
    "land": ((G6, 50), (C7, 130)),
    "good": ((C6, 70), (E6, 70), (G6, 130)),
    "bad": ((G5, 120), (E5, 120), (C5, 220)),
    "battle": ((A5, 70), (REST, 30), (A5, 70), (REST, 30), (E6, 200)),
    "day": ((G5, 130), (C6, 130), (E6, 130), (D6, 260)),
    "skip": ((E6, 70), (REST, 50), (A5, 140)),
    "summon": ((C5, 60), (G5, 60), (C6, 60), (E6, 60), (G6, 60), (C7, 240)),
    "steal": ((G6, 45), (E6, 45), (C6, 45), (REST, 70), (G6, 90)),
    "win": ((C6, 110), (E6, 110), (G6, 110), (C7, 220), (REST, 40), (G6, 110), (C7, 420)),
    "undo": ((D6, 50), (A5, 80)),
    "error": ((C5, 90), (REST, 50), (C5, 90)),
    "ring": ((C7, 60), (G6, 60)) * 7,
    "gargoyle": ((C5, 90), (G5, 90), (C6, 220)),
    "villain": ((G5, 160), (REST, 30), (C5, 300)),
    "elisa": ((G6, 110), (D6, 110), (G6, 110), (D6, 110)),
    "night": ((E5, 140), (REST, 60), (E5, 90), (C5, 220)),
    "castle": ((C5, 50), (E5, 50), (G5, 50), (C6, 50), (E6, 160)),
    "polymon": ((E6, 50), (A5, 50), (G6, 50), (C6, 50), (C7, 160)),
    "floramon": ((G5, 90), (C6, 90), (D6, 90), (E6, 180)),
    "pyromon": ((C6, 60), (A5, 60), (E5, 280)),
    "hydromon": ((C6, 70), (REST, 40), (G5, 70), (REST, 40), (E6, 120)),
    "geomon": ((C5, 140), (REST, 60), (C5, 200)),
    "aeromon": ((E5, 130), (A5, 130), (E6, 130), (A5, 130)),
    "electromon": ((C7, 40), (C6, 40), (C7, 40), (C6, 40), (C7, 120)),
    **_SYMBOL_TUNES,
}
