"""A simulated table that plays Hopp i havet."""

from collections.abc import Iterator

from harness.referee.table import Detection, RealTable, Reply, Setting
from kortspill.engine.events import Event
from kortspill.games.hopp_i_havet.moves import Asked, BookLaid, Drew
from kortspill.games.hopp_i_havet.rules import PAIR
from kortspill.lang.nb import inflection

AT_ONCE, LATE, AT_THE_END = "books at once", "books late", "books at the end"
#: How often a late book comes up after a move, and how often a failed draw goes unmentioned.
REMEMBERED, LEFT_UNSAID = 0.15, 0.15


class FishTable(RealTable):
    HABITS = (AT_ONCE, LATE, AT_THE_END)

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.unannounced: list[BookLaid] = []
        #: The latest question, with its answer once there is one; and the book being announced.
        self.asked: Asked | None = None
        self.is_answered = False
        self.book: BookLaid | None = None
        self.is_asked_to_check = self.is_checking = False

    def moves(self) -> Iterator[None]:
        while not self.state.board.over:
            self.deal()
            self.asked = None
            self.unannounced = [event for event in self.history if isinstance(event, BookLaid)]
            self._announce_books(are_own=False)
            while self.state.board.turn is not None:
                yield
                self._narrate(self.move())
            self._end_round()

    def question(self, asked: Asked) -> Detection:
        kind = "question_of_two" if len(self.names) == 2 and self.rng.random() < 0.5 else "question"
        return self.words(kind, asked.player, asked.target, asked.rank, gets_reply=False)

    def answer(self, asked: Asked) -> Detection:
        return self.words("hit" if asked.got else "miss", rank=asked.rank, count=asked.got)

    def _narrate(self, events: tuple[Event, ...]) -> None:
        board = self.state.board
        self.unannounced += [event for event in events if isinstance(event, BookLaid)]
        match events:
            case ():
                self.asked = Asked(board.turn, board.question.target, board.question.rank, 0)
                self.is_answered = False
                self.say(self.question(self.asked))
            case (Asked() as asked, *_):
                self.asked, self.is_answered = asked, True
                self.say(self.answer(asked))
            case (Drew(_, lucky), *_) if self.asked and board.rules.lucky == "again":
                if lucky or board.turn is None or self.rng.random() > LEFT_UNSAID:
                    self.say(self.words("lucky" if lucky else "unlucky", rank=self.asked.rank))
        self._announce_books(are_own=True)

    def _announce_books(self, *, are_own: bool) -> None:
        habit = self.setting.habit
        if habit == AT_ONCE:
            while self.unannounced:
                self._announce("own_book" if are_own and self.rng.random() < 0.5 else "book")
        elif habit == LATE and self.unannounced:
            # Anyone would take a pair of the rank that is being fished for as that draw's.
            is_clear = self.unannounced[0].rank != self.state.board.fishing_for
            if is_clear and self.rng.random() < REMEMBERED:
                self._announce("book")

    def _announce(self, kind: str) -> None:
        self.book = self.unannounced.pop(0)
        self.say(self.words(kind, self.book.player, rank=self.book.rank))
        self.book = None

    def _end_round(self) -> None:
        if not self.is_asked_to_check:
            board = self.state.board
            empty = board.held.index(0) if 0 in board.held else None
            kind = "sea_is_empty" if empty is None else "hand_is_empty"
            self.say(self.words("round_is_over" if board.rules.plays_on else kind, empty or 0))
        while self.unannounced:
            self._announce("book")
        if self.is_asked_to_check and self.setting.helpful:
            self.is_checking = True
            self.say(self._check())
        self.is_asked_to_check = self.is_checking = False

    def remember(self, reply: Reply) -> None:
        self.is_asked_to_check |= "referee_is_that_right" in reply

    def react(self, reply: Reply) -> Detection | None:
        if correction := self._correct_book(reply) or self._correct_move(reply):
            self.corrections += 1
            return correction
        return self._reply_to_question(reply)

    def _correct_book(self, reply: Reply) -> Detection | None:
        heard, book = reply.get("fish_book") or reply.get("fish_pair"), self.book
        if not (heard and book):
            return None
        if heard["player"] != self.names[book.player]:
            return self.words("wrong_name", book.player)
        if heard["rank"] not in inflection.forms(book.rank):
            return self.words("wrong_ranks", rank=book.rank)
        return None

    def _correct_move(self, reply: Reply) -> Detection | None:
        asked, board = self.asked, self.state.board
        if (heard := reply.get("referee_turn")) and board.turn is not None:
            is_right = heard["player"] == inflection.genitive(self.names[board.turn])
            return None if is_right or board.fishing_for else self.words("turn", board.turn)
        hit, miss = reply.get("referee_got"), reply.get("referee_did_you_get")
        if not (asked and self.is_answered and (heard := hit or miss)) or self.book:
            return None
        who = (asked.player, asked.target, asked.rank)
        amount, noun = heard["counted" if hit else "rank"].split()
        # One card is read back with its article: «en tier».
        amount = {"en": "én", "et": "ett"}.get(amount, amount)
        if heard["player" if hit else "to"] != self.names[asked.player]:
            return self.words("wrong_asker", *who)
        if hit and heard["target"] != self.names[asked.target]:
            return self.words("wrong_name", asked.target)
        if noun not in inflection.forms(asked.rank):
            return self.words("wrong_question", *who)
        real = inflection.count_of_rank(asked.got, asked.rank).split()[0]
        is_right = amount == real if hit else not asked.got
        return None if is_right else self.words("wrong_count", count=asked.got)

    def _reply_to_question(self, reply: Reply) -> Detection | None:
        asked, board = self.asked, self.state.board
        key = next(reversed(reply), "")
        seat = (
            self.names.index(name)
            if (name := reply.get(key, {}).get("player")) in self.names
            else 0
        )
        match key.removeprefix("referee_").removesuffix("_now"):
            case "did_i_hear_right" | "still_playing":
                return self.words("yes")
            case "is_it_over" | "are_all_down":
                return self.words("yes" if board.turn is None else "no")
            case "is_that_right" if board.turn is not None:
                self.is_asked_to_check = False
                return self.words("no")
            case "is_that_right" if self.is_checking:
                return self._check()
            case "how_many_cards":
                return self.words("number", count=board.held[seat])
            case "how_many_in_sea":
                return self.words("number", count=board.sea)
            case "how_many_books" | "how_many_pairs":
                return self.words("number", count=self._books_of(seat))
            case "book_of_what" | "pair_of_what" if self.book:
                return self.words("card", rank=self.book.rank)
            case "what_question" if asked:
                return self.question(asked)
            case "who_asks" if asked:
                return self.words("name", asked.player, gets_reply=False)
            case "what_answer" if asked and self.is_answered:
                return self.answer(asked)
            case "how_many" if asked and self.is_answered:
                return self.words("number", count=asked.got)
        return None

    def _check(self) -> Detection:
        """Count the books on the table, and say whether the referee's scores agree."""
        noun = "pairs" if self.state.board.rules.book == PAIR else "books"
        # Those who have none are summed up, and not always named.
        none = inflection.count_of_noun(0, noun)
        agrees = all(
            self.scores_heard.get(name, none)
            == inflection.count_of_noun(self._books_of(seat), noun)
            for seat, name in enumerate(self.names)
        )
        self.recounts += not agrees
        return self.words("yes" if agrees else "no")

    def _books_of(self, seat: int) -> int:
        return sum(book.player == seat for book in self.state.board.books)
