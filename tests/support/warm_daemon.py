"""The real daemon, forked from a process that has done its imports, which are most of a start."""

import multiprocessing
import os
import sys

from firmware.cli import main
from tests.support.daemon import Daemon

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [__name__, "firmware.daemon", "firmware.panel.panel", "firmware.devices.controls", "web.app"]
)


def _run(arguments, stdout, stderr):
    os.dup2(stdout.fileno(), sys.stdout.fileno())
    with stderr.open("a") as file:
        os.dup2(file.fileno(), sys.stderr.fileno())
    main(arguments, prog_name="spinbox")


class WarmDaemon(Daemon):
    def first_line(self):
        self._printed, stdout = _FORKS.Pipe(duplex=False)
        arguments = [str(argument) for argument in self.arguments]
        self.process = _FORKS.Process(target=_run, args=(arguments, stdout, self.folder / "stderr"))
        with stdout:
            self.process.start()
        with open(self._printed.fileno(), closefd=False) as printed:
            return printed.readline()

    def stop(self):
        self.process.terminate()
        self.process.join(20)
        status = self.process.exitcode
        self.kill()
        return status

    def kill(self):
        self.process.kill()
        self.process.join()
        self._printed.close()
