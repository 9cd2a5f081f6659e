"""What the OLED plays after a change, before it comes to rest on the prompt."""

from collections.abc import Callable

from companion.model.snapshot import Snapshot
from firmware.panel.playback.scenes import (
    Frame,
    Scene,
)
from firmware.panel.playback.story import Story, events_of
from firmware.panel.screens.hands import Hands


class SceneQueue:
    def __init__(self, play_cue: Callable[[str], None]) -> None:
        self._play_cue = play_cue
        self._scenes: list[Scene] = []
        self._sequel: Callable[[], list[Scene]] = list
        self._began = 0.0
        self._click = 0

    @property
    def is_spinning(self) -> bool:
        return bool(self._scenes and self._scenes[0].clicks)

    def is_playing(self, scenes: list[Scene]) -> bool:
        return bool(self._scenes) and self._scenes[0] in scenes

    def start(
        self, scenes: list[Scene], now: float, sequel: Callable[[], list[Scene]] = list
    ) -> None:
        """The `sequel` is laid out only when it is reached: on a Zero, that would jolt a reel."""
        self._sequel = sequel
        self._cut_to(scenes or self._take_sequel(), now)

    def interject(self, scene: Scene, now: float) -> None:
        """Plays a scene as soon as no reel turns, and then carries on."""
        if self.is_spinning:
            self._scenes = [*self._scenes[:2], scene, *self._scenes[2:]]
        else:
            self._cut_to([scene, *self._scenes], now)

    def resume(self, now: float) -> None:
        """After something covered it, the present scene gets its whole time again."""
        if not self.is_spinning:
            self._began = now

    def advance(self, now: float) -> None:
        while self._scenes and now >= self._began + self._scenes[0].seconds:
            ends = self._began + self._scenes[0].seconds
            self._cut_to(self._scenes[1:] or self._take_sequel(), ends)

    def skip(self, now: float) -> bool:
        """Cuts to the next scene that must be seen, and says whether there was one."""
        later = self._scenes[1:] + self._take_sequel()
        while later and not later[0].must_be_seen:
            later.pop(0)
        self._cut_to(later, now)
        return bool(later)

    def make_way(self, now: float) -> None:
        """For a press. The reel and the announcements stay."""
        if self._scenes and not self._scenes[0].must_be_seen and not self.is_spinning:
            self.skip(now)

    def frame(self, now: float) -> Frame | None:
        """None when all has been played."""
        self.advance(now)
        if not self._scenes:
            return None
        scene, elapsed = self._scenes[0], now - self._began
        if scene.clicks and (click := scene.clicks(elapsed)) != self._click:
            self._click = click
            self._play_cue("tick")
        each = scene.frame_seconds or scene.seconds
        following = self._began + (int(elapsed / each + 1e-6) + 1) * each
        return scene.draw(elapsed), min(self._began + scene.seconds, following)

    def _cut_to(self, scenes: list[Scene], now: float) -> None:
        self._scenes, self._began = scenes, now
        if scenes and scenes[0].cue:
            self._play_cue(scenes[0].cue)

    def _take_sequel(self) -> list[Scene]:
        sequel, self._sequel = self._sequel, list
        return sequel()


def what_happened(snapshot: Snapshot, story: Story | None = None) -> list[Scene]:
    if snapshot.playing and snapshot.change in ("start", "step", "undo", "redo", "rewind"):
        return (story or Story(snapshot, Hands(), events_of(snapshot), set())).scenes()
    return []
