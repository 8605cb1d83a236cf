"""Every hand-set number that tunes hearing, each with its reason.

The fitted ones are in decision.json. Calibrate those again after changing anything under
"Decoding graph" or "Features": see models/README.md.
"""

from kortspill.voice.capture.frames import to_frames

Frames = int
Seconds = float
Decibels = float
Probability = float
Ratio = float
#: Natural logarithms, as the recogniser's scores are. A cost is a negative log probability.
Nats = float


def _break_even(cost_if_wrong: float, loss_if_right: float) -> Probability:
    """Return the probability from which it pays to do a thing, in whole percent."""
    return round(cost_if_wrong / (cost_if_wrong + loss_if_right), 2)


# What each mistake costs the players
NEEDLESS_QUESTION: float = 1  # «Sa du knekter?» is the unit.
INTERRUPTION: float = 3.4  # The same question, when it breaks into a conversation.
MISSED_COMMAND: float = 5.5  # The player waits in vain, and says it again.
WRONG_COMMAND: float = 3  # Most commands change nothing in the game.
WRONG_MOVE: float = 8  # The card is shown to all, and cannot quite be taken back.
WRONG_AWAITED_CARD: float = 4.5  # Discounted: a legal card in a silent room is seldom wrong.

# Act, confirm or ignore, by the probability that the command was said and meant
ACT_ON_MOVE = _break_even(WRONG_MOVE, NEEDLESS_QUESTION)
ACT_ON_AWAITED_CARD = _break_even(WRONG_AWAITED_CARD, NEEDLESS_QUESTION)
ACT_ON_COMMAND = _break_even(WRONG_COMMAND, NEEDLESS_QUESTION)
CONFIRM_SENTENCE = _break_even(NEEDLESS_QUESTION, MISSED_COMMAND)
CONFIRM_AMID_SPEECH = _break_even(INTERRUPTION, MISSED_COMMAND)
CONFIRM_WORD: Probability = 0.08  # A person's one short word gives the model little to go by.
ACT_ON_AWAITED_WORD: Probability = 0.7  # Cards were seldom said in calibration, so are underrated.
ACT_ON_FORCED_MOVE: Probability = 0.3  # It cannot be the wrong move, and a question is as rude.
ACT_ON_AWAITED_ANSWER: Probability = 0.3  # A yes or no is no clearer when it is said again.
UNANSWERED: Nats = 1.2  # A question that got no answer was about talk, so the next may be too ...
MOST_UNANSWERED: int = 2  # ... but a player must still get through.
SILENT_ROOM: Ratio = 0.2  # Below this `talkative`, nobody else has talked of late.
WORST_FIT: Nats = -7  # Nothing that was really said fits worse, so calibration never saw it.

# Priors that the calibration's scenes lack
OUT_OF_PLACE: Nats = -2.5  # A move or answer of a kind that nobody waits for is less likely.
GOES_ON: Nats = -3.5  # «Petter, …» with more in the same voice is the beginning of other talk.
OWN_OTHER_WORD: Nats = -0.7  # Their like-sounding words resemble the examples too: rather ask.
BARGE_IN: Nats = -1.5  # The echo canceller takes some of the speech out too.
EXPECTED_BONUS: Nats = 1.5  # Settles a tie, but makes no move only for being legal.
NO_TEMPLATE_COST: Nats = 2.5  # The parser readily finds a request in misheard talk.

# Decoding graph: phones
PHONE_BONUS: Nats = 1.9  # In doubt the model says blank, which would favour short sentences.
UNUSUAL_SOUND_COST: Nats = 0.7  # A dialect's variant is about half as likely as the usual one.
UNKNOWN_PHONE_BONUS: Nats = 0.2  # A frame. More ignores more talk, and more long commands.
SPOTTED_SENTENCE_COST: Nats = 4.5  # Low, since each find is recognised again, whole.
SPOTTED_SOUND_COST: Nats = 0.3  # Else a long sentence is found in any unclear talk.

# Decoding graph: words, against nothing for a sentence that is said every turn
SILENCE_COST: Nats = 1.0  # Noise needs a path with no words.
SELDOM_COST: Nats = 1.5  # Other templates are said less often.
FREE_WORDING_COST: Nats = 1.0  # A template wins where the n-gram model fits as well.
NGRAM_WEIGHT: Ratio = 0.9  # The acoustic model is less sure of itself than the n-gram model.
FILLER_COST: Nats = 5.5  # A short word before or after a command fits almost any sound.
CORRECTION_COST: Nats = 4.5  # Few moves are corrected.
UNFINISHED_COST: Nats = 6.5  # Fewer are broken off.
ASTRAY_COST: Nats = 4.0  # A sentence may begin as a command and end as other talk.
LOOSE_WORD_COST: Nats = 9.0  # There are many everyday words, and each is unlikely.
NEAR_MISS_COST: Nats = 5.0  # «Femten» must be able to win over «fem».
UNKNOWN_COST: Nats = 5.0  # Unknown speech fits anything, so it pays to begin.

# Features
WIDEST_LEAD: Nats = 7.0  # The recogniser drops hypotheses that trail by much more.
UNLISTED_TRAILS: Nats = 2.0  # Assumed of a rival that the n-best list had no room for.
FEW_SOUNDS: int = 5  # So short a word comes up by chance in any talk.
USUAL_LIKENESS: Ratio = 0.85  # Of the right words; for a model that cannot give its phones.
ADJACENT: Frames = to_frames(0.2)  # Speech so near runs into the command.
EDGE_WORD: Frames = to_frames(0.3)  # The command's own first or last word.
NEARBY: Frames = to_frames(0.9)  # Speech so near may be the same person going on.
RECENT: Frames = to_frames(15)  # The time over which a room counts as talkative.
LEAST_RECENT: Frames = to_frames(3)  # One remark after a long reply makes no conversation.
INAUDIBLE_DB: Decibels = 18  # Speech so much fainter might as well not be there.
STANDS_OUT_DB: Decibels = 22  # So far over the room's usual level, a word is not part of it.
PITCH_AUDIBLE: Ratio = 0.3  # The pitch of fainter speech is not worth comparing.
ANOTHER_VOICE: Ratio = 1.35  # One voice's pitch seldom moves more between phrases.
REMARKS: Ratio = 0.5  # So `talkative` are remarks and retries, which must not deafen it.
CONVERSATION: Ratio = 0.7  # So `talkative` is a conversation.
SURELY_SPEECH: Ratio = 0.4  # So much of any other sign of speech leaves no doubt.

# Lone words
LONE_WORD_BONUS: Nats = 3.0  # Said alone at a card table, a word is likelier a move than in talk.
CARD_WORD_COST: Nats = 1.0  # There are more cards than names ...
RARE_FORM_COST: Nats = 2.5  # ... and «knektene» or «syver» is seldom said alone.
MOST_PHONES_IN_A_WORD: int = 16  # Where more are decoded, no lone word is tried.
MOST_HYPOTHESES: int = 22  # Of Vosk's and these together.

# Learned voices. A distance is 0 between like frames, and about 1 between unrelated ones.
EXAMPLE_MARGIN: int = 4  # Of the model's frames, kept beyond a word's first and last phone.
WORST_EXAMPLE_FIT: Nats = -12  # Any worse, and it was another word ...
WORST_RECITED_FIT: Nats = -18  # ... unless it was asked for, and is a small child's own way.
RECITED_AMID_SPEECH: Nats = 2  # A word that was asked for must fit so well, if others talk.
ANOTHER_WORD: Probability = 0.6  # So sure of another word, it does not learn it as that one.
TEMPO_COST: float = 0.05  # For each frame that is said faster or slower than in the example.
NEAREST_EXAMPLES: int = 3  # Their mean distance counts, so one wrong example cannot take over.
UNLIKE: float = 0.7  # The usual distance to another of the same person's words.
USUAL_SPREAD: float = 0.42  # Between two examples of one word; assumed where there is only one.
WIDEST_SPREAD: float = 0.55  # Examples that differ more are not all of the same word and voice.
WIDEST_VOICE_LEAD: float = 0.25  # Over the next word. More tells nothing more.
FAMILIAR: Nats = 3.0  # From so much evidence, a word counts as recognised by its voice.
MOST_FAMILIAR: Nats = 15.0  # The most that examples can add to a word's score.
VOICE_WEIGHT: Ratio = 1.5  # Their evidence is calibrated, and the model's scores are too sure.
IN_A_SENTENCE: Ratio = 0.35  # The weights are fitted on lone words, which are easier to match.
MENDING_COST: Nats = 2.0  # A learned word that Vosk did not list may not belong in the sentence.

# Voice activity
SPEECH_ONSET: Probability = 0.4  # Of the detector: speech begins here ...
SPEECH_OFFSET: Probability = 0.25  # ... and goes on down to here, so that it does not flicker.
DETECTOR_RESET: Frames = 32  # In steady noise it grows deaf to short words unless it is reset.
NEAR_DB: Decibels = 14  # So far under its peak, a voice ends in a busy room ...
FAINT_DB: Decibels = 35  # ... and so far, in a silent one.
BACKGROUND_DB: Decibels = 14  # Steady noise peaks within so much of its usual level.
BACKGROUND_WINDOW: Frames = to_frames(8)  # Long enough that one command is not background.
PEAK_WINDOW: Frames = to_frames(4)  # The loudest voice in this time is the nearest.
SYLLABLE: Frames = 2  # The vowel of «trekk» or «ess». A click is shorter, and sets no peak.
LEAD_IN: Frames = to_frames(0.3)  # Kept before speech, for a soft beginning such as an s.
LEAD_OUT: Frames = to_frames(0.22)  # Kept after it, for a soft end.

# Endpointing
BREAK: Frames = to_frames(0.2)  # Parts two segments. A stop inside a word is shorter.
SENTENCE_PAUSE: Seconds = 0.38  # A little longer than a comma.
FAMILIAR_PAUSE: Seconds = 0.29  # After a word that sounds as its speaker says it alone.
PAUSE_FOR_NAME: Seconds = 0.5  # «Har du knekter … Petter?»
USUAL_PAUSE: Seconds = 0.7  # Ends a segment.
HESITATION: Seconds = 2.2  # After half a move, the player is looking at their cards.
CHILD_PAUSE_FACTOR: Ratio = 1.4  # A child's pauses are longer.
SHORTEST_SEGMENT: Frames = 3  # A click or a knock is shorter.
SHORT_SEGMENT: Frames = to_frames(3.2)  # The longest that is recognised whole at a break ...
LONG_SEGMENT: Frames = to_frames(9)  # ... and at a pause. Anything longer is talk.
ONE_WORD: Frames = to_frames(1.05)  # The stop in «tretten» or «åtte» is as long as a break.
LAST_SYLLABLE: Frames = to_frames(0.45)  # What ends so soon is the command's own: «knek-ter».
ONSET_DELAY: Frames = 3  # Speech begins so long before it is detected.
SEARCH_INTERVAL: Frames = to_frames(1.3)  # In talk that has no break to search at.
ECHO_PAUSE: Frames = 4  # An echo ends at the first such pause after the program has stopped ...
LONGEST_ECHO: Frames = to_frames(2)  # ... or at the latest after this.
CORRECTED_WITHIN: Seconds = 4  # Of listening, or to a page's next press. Later, it is a new move.
OTHER_TALK: Frames = to_frames(1.5)  # After so much, a yes is likelier an answer to that.

# Spotting commands amid talk
SPOTTING_WINDOW: Frames = to_frames(4.2)  # The longest command that can be spotted.
BEGINS_WITHIN: Frames = to_frames(0.25)  # The spotter marks the middle of a sound ...
ENDS_WITHIN: Frames = to_frames(0.4)  # ... and a drawled last vowel goes on for long.
LOUD_WORD: Frames = to_frames(0.8)  # One word is too short to spot, and is found by its level.
LOUD_WORD_DB: Decibels = 7  # It must be so much louder than all round it ...
LOUD_WORD_GAP: Frames = to_frames(1.5)  # ... for so long before it ...
AWAITED_WORD_GAP: Frames = to_frames(0.5)  # ... or so long, after half a move.
SAME_SPAN: Frames = 2  # Spans whose ends differ no more are recognised only once.
CHANCE_FIT: Nats = 0.4  # For each sound. Some sentence fits any talk this well.
STANDS_ALONE: Ratio = 0.5  # Less `crowded` than this, all of a span is one person's.
OWN_FRAME_BONUS: Nats = 0.4  # For each such frame: a name that fits poorly was still said.

# Barge-in
BARGE_IN_SPEECH: Probability = 0.3  # Low, since every frame's wait mangles more of the speech.
RUN_UP: Seconds = 0.8  # A voice may begin so long before it is detected.
DEVICE_DELAY: Seconds = 0.1  # The least that is assumed from loudspeaker to microphone.
REVERBERATION: Seconds = 0.25  # A room rings so long after that.
VOICE_WAIT: Seconds = 0.4  # For the person to go on: more than the comma after a name.
LONGEST_ECHO_DELAY: Seconds = 1.5  # An echo is sought so far back, and no check takes longer.
WATCH_AFTER_SPEECH: Seconds = 0.8  # A voice is watched for until so long after the last sound.
RESUME_AFTER_SILENCE: Seconds = 1.1  # By then a command would have cancelled the reply.
RESUME_AFTER_TALK: Seconds = 4  # Longer talk is not for the table.
ECHO_RESIDUE: Ratio = 0.03  # Of the level just before: a fainter voice is what is left of it ...
ECHO_TAIL: Ratio = 0.1  # ... or, once the echo is over, its tail in a bare room.
CANCELLER_PROOF: Seconds = 2.0  # Cancelled before it is trusted; doubled at each failure ...
LONGEST_PROOF: Seconds = 32.0  # ... up to this, so that it is trusted again in one game.
FLOOR_AFTER_REMARKS: Seconds = 15  # The noise floor stays up so long: remarks soon end ...
FLOOR_AFTER_TALK: Seconds = 180  # ... and a radio does not.
FLOOR_MARGIN: Ratio = 1.4  # A player is so much louder than the loudest of that talk.
FLOOR_QUIET: Ratio = 0.25  # A room that stays under this share of the floor ...
FLOOR_RESET: Seconds = 5  # ... for so long has fallen quiet.

# Whisper, as fitted with openai/whisper-base
WHISPER_SHORTLIST: int = 4  # Each command that it rescores takes a pass of its decoder.
WHISPER_BEAM: Nats = 6.0  # A command that trails Vosk's best by more cannot win.
WHISPER_WEIGHT: Ratio = 0.6  # Puts its scores on Vosk's scale.
WHISPER_PRIOR_REMOVED: Ratio = 0.85  # Its language model finds most card words odd.
WHISPER_CONFIRM: Probability = 0.6  # Its own transcript is worth confirming from here ...
WHISPER_ACT: Probability = 0.8  # ... and, with --engine whisper, acting on from here.
WHISPER_LONGEST: Seconds = 5  # Longer talk is seldom for the game, and costs twice as much.
WHISPER_LONGEST_TRUSTED: Seconds = 10  # With --engine whisper: its longest window.
