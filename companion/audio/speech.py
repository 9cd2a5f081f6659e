"""What the box and the phones say aloud just now, as plain text for an engine."""

import re
from collections.abc import Sequence

from companion.audio.host import Host
from companion.audio.names import spoken_names
from companion.games.seats import who
from companion.i18n import msg_as, translate
from companion.model.snapshot import Playing, Snapshot

_AN_ORDINAL = re.compile(r"(?<=\d)\.(?= |$)")  # "4." is "fourth" in German
_A_MINUS = re.compile(r"(?<!\w)[-−](?=\d)")  # which a French voice passes over
_MINUS = msg_as("voice", "minus")
HELLO = msg_as("voice", "Hello! Can you hear me?")


def script(snapshot: Snapshot) -> Sequence[str]:
    """For the latest change. After a spin, all of it must wait for the reel."""
    playing = snapshot.playing
    if snapshot.spinner is not None or playing is None:
        return [str(snapshot.spinner)] if snapshot.spinner else []
    if playing.speech:
        return playing.speech
    # No step was made, so nothing is counted, and the revision picks the wordings.
    turn = max(1, snapshot.revision)
    host = Host(playing, dict.fromkeys((*playing.match.lines_said, "undone"), turn))
    if snapshot.undone or snapshot.went_back:
        host.add_line("undone")
    if snapshot.change != "step":
        host.ask_next()
    return host.sentences


def reminder(playing: Playing) -> list[str]:
    """After a long pause."""
    view, prompt = playing.view, playing.view.prompt
    if prompt is None:
        return []
    if prompt.up_next is not None:
        return [prompt.text, msg_as("voice", "If the game is over, pick the flag.")]
    go_on = msg_as("voice", "To go on, press the big button twice.") if prompt.may_go_on else ""
    is_named = prompt.to_anyone or who(view.turn) in prompt.text
    return ["" if is_named else who(view.turn), prompt.text, go_on]


def aloud(lines: Sequence[str], language: str, names: Sequence[str] = ()) -> str:
    """One text, in which nothing can be a command to an engine."""
    sentences = []
    for line in lines:
        said = _A_MINUS.sub(f"{translate(_MINUS, language)} ", translate(line, language, names))
        # Brackets would start phonemes or markup, and signs such as a heart be read by name.
        if plain := " ".join(re.sub(r"[^\w.,!?:;…'’%+-]|_", " ", said).split()):
            sentences.append(plain if plain[-1] in ".!?…" else f"{plain}.")
    return _AN_ORDINAL.sub("!", " ".join(sentences))


def to_say(snapshot: Snapshot, lines: Sequence[str], language: str) -> str:
    match = snapshot.playing.match if snapshot.playing else None
    names = spoken_names(snapshot.preferences, match.names, match.symbols) if match else ()
    return aloud(lines, language, names)
