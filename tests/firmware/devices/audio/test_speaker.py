"""The real engines and ALSA, and players that hang or die. No real speaker has been tried."""

import os
import sys
from array import array
from contextlib import closing
from pathlib import Path

import pytest

from companion.audio import sounds
from companion.audio.speech import aloud
from firmware.config.settings import Settings, VoiceSettings
from firmware.devices.audio import cards, engines
from firmware.devices.audio import speaker as speaker_module
from firmware.devices.audio.cards import find_card
from firmware.devices.audio.engines import ESPEAK, PICO
from firmware.devices.audio.speaker import LEAD_IN, LOUDNESS, AlsaSpeaker
from firmware.doctor import speaker as doctor
from tests.support.daemon import until
from tests.support.ears import alsa_into_a_file, seconds_of, spoken_by

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
both_engines = pytest.mark.parametrize("engine", [PICO, ESPEAK], ids=lambda engine: engine.name)


@pytest.fixture(autouse=True)
def played(tmp_path, monkeypatch):
    env, samples = alsa_into_a_file(tmp_path)
    monkeypatch.setenv("ALSA_CONFIG_PATH", env["ALSA_CONFIG_PATH"])
    monkeypatch.setattr(cards, "SOUND_CARDS", tmp_path / "sound")
    monkeypatch.setattr(speaker_module, "_TAIL", 1)  # ALSA holds a buffer back from its file
    return lambda: samples.read_bytes() if samples.exists() else b""


@pytest.fixture
def speaker(tmp_path):
    with closing(AlsaSpeaker("default", tmp_path / "heard")) as speaker:
        yield speaker


@pytest.fixture
def fake(tmp_path, monkeypatch):
    """Puts a script in a program's place, and gives the processes that have run it."""

    def install(program, script):
        (tmp_path / program).write_text(f"#!/bin/sh\necho $$ >>{tmp_path}/started\n{script}\n")
        (tmp_path / program).chmod(0o755)
        (tmp_path / "started").touch()
        monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
        return lambda: (tmp_path / "started").read_text().split()

    return install


def plug_in(tmp_path, number, name, bus):
    card = tmp_path / bus / f"card{number}"
    (card / f"pcmC{number}D0p").mkdir(parents=True)
    (card / "id").write_text(name)
    (tmp_path / "sound").mkdir(exist_ok=True)
    (tmp_path / "sound" / card.name).symlink_to(card)


@both_engines
def test_each_language_and_volume_sounds_different_and_none_clips_or_clicks(engine):
    heard = [spoken_by(engine, "4!", language, 1) for language in ("en", "fr", "de")]
    heard.append(spoken_by(engine, "4!", loudness=LOUDNESS[1]))
    assert len(set(heard)) == 4
    for sound in heard:
        assert 0.1 < seconds_of(sound, engine.rate) < 1
        assert b"RIFF" not in sound
        assert sum(abs(level) > 32_000 for level in array("h", sound)) < len(sound) / 500


@both_engines
@pytest.mark.parametrize(
    ("name", "as_text"),
    [
        ("[[h@l'oU]]", "h l'oU"),
        ('<speed level="20">Mia', "speed level 20 Mia"),
        ('<play file="/dev/zero"/>', "play file dev zero"),
        ("\x01200S Mia♥", "200S Mia"),
    ],
)
def test_nothing_in_a_name_is_a_command(engine, name, as_text):
    assert spoken_by(engine, aloud([name], "en")) == spoken_by(engine, f"{as_text}.")


@both_engines
def test_a_name_is_no_option(engine, tmp_path):
    assert seconds_of(spoken_by(engine, f"-w {tmp_path}/out.wav"), engine.rate) > 0.5
    assert not (tmp_path / "out.wav").exists()


def test_pico_is_used_where_it_is_installed_and_speaks_the_language(monkeypatch):
    assert (engines.engine_for("fr"), engines.engine_for("nl")) == (PICO, ESPEAK)
    monkeypatch.setattr(engines.shutil, "which", lambda program: program == "espeak-ng")
    assert engines.engine_for("fr") == ESPEAK


def test_a_card_that_the_owner_added_comes_before_the_jack(tmp_path):
    plug_in(tmp_path, 0, "vc4hdmi", "soc")
    assert (find_card(), doctor.try_the_speaker(Settings())[0]) == (None, "note")
    for number, name, bus in (
        (1, "Headphones", "soc"),
        (2, "sndrpihifiberry", "soc"),
        (3, "Go", "usb1"),
    ):
        plug_in(tmp_path, number, name, bus)
        assert (find_card().device, find_card().was_added) == (f"plughw:{number}", number > 1)
    assert (find_card("none"), find_card("hw:7").device) == (None, "hw:7")


def test_the_jack_is_turned_up_and_takes_the_sounds_only_once_it_was_heard(tmp_path, fake):
    plug_in(tmp_path, 0, "Headphones", "soc")
    fake("amixer", f'{{ echo "$@"; cat; }} >{tmp_path}/mixer')
    for was_heard in (False, True):
        with closing(AlsaSpeaker("auto", tmp_path / "heard")) as speaker:
            until(lambda: speaker.card)
            assert (speaker.was_heard, speaker.plays_sounds) == (was_heard, was_heard)
            speaker.note_heard(True)
    assert "--card 0 --stdin\nsset PCM playback 0dB unmute" in (tmp_path / "mixer").read_text()


@both_engines
def test_a_lead_in_comes_first_then_the_sound_and_then_every_word(
    speaker, played, engine, monkeypatch
):
    monkeypatch.setattr(speaker_module, "engine_for", lambda language: engine)
    speaker.get_ready("4!", "en", 3)
    speaker.play("good", 3)
    speaker.say("4!", "en", 3)
    wanted = sounds.samples("good", engine.rate, LOUDNESS[3]) + spoken_by(engine, "4!")
    until(lambda: wanted in played())
    assert played().index(wanted) / 2 / engine.rate == pytest.approx(LEAD_IN, abs=0.01)


def test_a_hush_cuts_a_long_speech_short(speaker, played):
    speaker.say("This is a long sentence. " * 30, "en", 3)
    until(lambda: seconds_of(played(), PICO.rate))
    speaker.hush()
    speaker.play("good", 3)
    until(lambda: sounds.samples("good", PICO.rate, LOUDNESS[3]) in played())
    assert seconds_of(played(), PICO.rate) < 20  # of about 50


def test_a_player_that_dies_gives_the_sounds_back_to_the_buzzer(fake, speaker, caplog):
    fake("aplay", "exit 1")
    until(lambda: speaker.plays_sounds)
    speaker.say("A long sentence. " * 400, "en", 3)
    until(lambda: caplog.records)
    assert not speaker.plays_sounds


@pytest.mark.parametrize("program", ["aplay", "pico2wave"])
def test_a_program_that_hangs_holds_nothing_up_and_is_ended(fake, tmp_path, program):
    started = fake(program, "exec sleep 60")
    with closing(AlsaSpeaker("default", tmp_path / "heard")) as speaker:
        speaker.say("A long sentence. " * 400, "en", 3)
        until(started)
    until(lambda: not any(Path("/proc", pid).exists() for pid in started()))


def test_the_doctor_says_hello_and_claims_nothing(played):
    verdict, text = doctor.try_the_speaker(Settings(voice=VoiceSettings("default")))
    assert (verdict, text.endswith("Did you hear it?"), bool(played())) == ("note", True, True)


def test_without_an_engine_it_says_so_once(monkeypatch, speaker, caplog):
    monkeypatch.setenv("PATH", "/nowhere")
    speaker.say("One.", "en", 3)
    until(lambda: caplog.records)
    speaker.say("Two.", "en", 3)
    speaker.close()
    assert len(caplog.records) == 1
