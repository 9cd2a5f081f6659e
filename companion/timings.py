"""How long each guard against an unmeant press or tap lasts. The box and the page share them.

docs/architecture.md gives the rule that each belongs to.
"""

QUIET_SECONDS = 1.0  # ends a burst of presses
FOLLOW_UP_SECONDS = 0.5  # before the second half of an entry, or the second of two presses
GLANCE_SECONDS = 0.3  # a number is seen before the next press counts
BEFORE_A_QUESTION_SECONDS = 0.7  # and for longer, if that press would answer a question
SAME_TURN_SECONDS = 0.7  # two people who answer this close together mean the same turn
GO_ON_SECONDS = 8.0  # a question waits this long before it may be left unanswered

TICKING_SECONDS = 10  # the last of a game's timer

# Only on a phone.
DOUBLE_TAP_SECONDS = 0.4
AFTER_THE_FINISH_SECONDS = 1.5  # “Play again” appears under the thumb that ended the game
SAME_EVENT_SECONDS = 2.5  # the same answer again is taken for a second parent's
SAME_POINTS_SECONDS = 15.0  # and the same points for longer, since they take time to type

# Go back marks so many steps in a row as hurried, if their presses came less than this far apart.
QUICK_SECONDS, HURRIED_STEPS = 2.0, 5  # an honest turn can be four quick answers
