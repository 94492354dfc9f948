"""Orca runs this file as it starts."""

import orca.braille
import orca.debug
import orca.settings
from orca.speechdispatcherfactory import SpeechServer

# The tests read the log as it is written.
orca.debug.debugFile.reconfigure(line_buffering=True)

# Reading the whole page on load would move the caret by an amount that depends on timing.
orca.settings.sayAllOnLoad = False
orca.settings.enableKeyEcho = False
orca.settings.enableSound = False

# Braille is composed and logged, but Orca never looks for a display: it might find the developer's.
orca.braille.init = lambda callback=None: False

stop_speaking = SpeechServer.stop


def log_and_stop(server):
    """Orca logs what it starts to say, but not that it cut itself off."""
    orca.debug.println(orca.debug.LEVEL_INFO, "SPEECH STOPPED", True)
    stop_speaking(server)


SpeechServer.stop = log_and_stop
