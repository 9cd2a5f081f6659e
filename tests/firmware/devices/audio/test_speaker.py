"""The real espeak-ng and ALSA, and players that hang or die. No real speaker has been tried."""

import os
import sys
from contextlib import closing
from pathlib import Path

import pytest

from companion.audio.speech import aloud
from firmware.config import Settings
from firmware.devices.audio import speaker
from firmware.devices.audio.speaker import AlsaSpeaker, Sentence, find_speaker
from firmware.doctor.speaker import try_the_speaker
from tests.support.daemon import until
from tests.support.ears import alsa_into_a_file, seconds_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")


@pytest.fixture(autouse=True)
def samples(tmp_path, monkeypatch):
    env, samples = alsa_into_a_file(tmp_path)
    monkeypatch.setenv("ALSA_CONFIG_PATH", env["ALSA_CONFIG_PATH"])
    monkeypatch.setattr(speaker, "SOUND_CARDS", tmp_path / "sound")
    return samples


@pytest.fixture
def heard(samples):
    def hear(text, language="en", volume=3):
        sentence = Sentence("default", language, volume)
        sentence.say(text)
        assert sentence.was_heard(20)
        sentence.cut_off()
        return samples.read_bytes()

    return hear


@pytest.fixture
def player(tmp_path, monkeypatch):
    """Puts a script in aplay's place, and gives the processes that have run it."""

    def install(script):
        (tmp_path / "aplay").write_text(f"#!/bin/sh\necho $$ >>{tmp_path}/started\n{script}\n")
        (tmp_path / "aplay").chmod(0o755)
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


def test_each_language_and_volume_sounds_different(heard):
    sounds = [heard("4!", language) for language in ("en", "fr", "de")] + [heard("4!", volume=1)]
    assert len(set(sounds)) == 4
    assert all(0.1 < seconds_of(sound) < 1 for sound in sounds)


@pytest.mark.parametrize(
    ("name", "as_text"),
    [
        ("[[h@l'oU]]", "h l'oU"),
        ("<break time=9s/>", "break time 9s"),
        ("\x01200S Mia♥", "200S Mia"),
    ],
)
def test_nothing_in_a_name_is_a_command(heard, name, as_text):
    assert heard(aloud([name], "en")) == heard(f"{as_text}.") != heard(f"{name}.")


def test_a_name_is_no_option(heard, tmp_path):
    assert seconds_of(heard(f"-w {tmp_path}/out")) > 0.5
    assert not (tmp_path / "out").exists()


def test_a_speaker_is_found_whenever_it_is_plugged_in(tmp_path):
    plug_in(tmp_path, 0, "vc4hdmi", "soc")
    assert (find_speaker(), try_the_speaker(Settings())[0]) == (None, "note")
    plug_in(tmp_path, 2, "Headphones", "soc")
    assert find_speaker() == "plughw:2"
    plug_in(tmp_path, 1, "Speaker", "usb1")
    assert (find_speaker(), try_the_speaker(Settings())[0]) == ("plughw:1", "FAULT")
    assert (find_speaker("none"), find_speaker("hw:7")) == (None, "hw:7")


def test_the_doctor_says_hello(samples):
    assert try_the_speaker(Settings())[0] == "ok"
    assert seconds_of(samples.read_bytes()) > 0.2


def test_a_voice_that_was_made_ready_says_the_same(samples, heard):
    four = heard("4!")
    samples.unlink()
    with closing(AlsaSpeaker()) as voice:
        voice.get_ready("en", 3)
        voice.say("4!", "en", 3)
        until(lambda: samples.exists() and samples.read_bytes() == four)


@pytest.mark.parametrize("script", ["exec sleep 60", "head -c 100 >/dev/null; exit 1"])
def test_a_player_that_hangs_or_dies_is_cut_off_by_the_next_sentence(player, script):
    started = player(script)
    with closing(AlsaSpeaker()) as voice:
        for count in (1, 2, 3):
            voice.say("A long sentence. " * 400, "en", 3)
            until(lambda count=count: len(started()) == count)
    until(lambda: not any(Path("/proc", pid).exists() for pid in started()))


def test_without_the_programs_it_says_so_once(monkeypatch, caplog):
    monkeypatch.setenv("PATH", "/nowhere")
    with closing(AlsaSpeaker()) as voice:
        voice.say("One.", "en", 3)
        until(lambda: caplog.records)
        voice.say("Two.", "en", 3)
    assert len(caplog.records) == 1
