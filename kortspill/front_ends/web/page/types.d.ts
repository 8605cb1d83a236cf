// What the server sends (see views.py), and what a game's drawing gives.

type Markup = { readonly markup: unique symbol };

interface Player {
  name: string;
  /** Null for a person. */
  level: string | null;
  child: boolean;
  /** A person's own, whatever seat they have. */
  picture?: number | null;
  /** A computer player's face, where a child plays. */
  character?: string;
  away?: boolean;
  taken?: boolean;
  /** Of all finished games. */
  wins?: number;
  summary?: string;
}

/** A game's own fields come along, as its board names them. Seats are numbers. */
interface Board {
  held: number[];
  scores: number[];
  out: number[];
  away: number[];
  winners: number[];
  turn: number | null;
  actor: number | null;
  face_up: [number | null, string][];
  /** Who holds out cards to pick one of unseen, and how many. */
  face_down: [number, number] | null;
  /** Where one loses, and all the others win. */
  loser: number | null;
  [own: string]: any;
}

interface GameEvent {
  type: string | null;
  [field: string]: any;
}

interface HeldCard {
  card: string;
  offered: boolean;
}

/** An intent and its fields, as the server offered them. */
interface Command {
  intent: string;
}

interface Move {
  command: Command;
  /** What a player would say for it. */
  say: string;
  /** Of its wording. */
  key: string;
  rank: string | null;
  suit: string | null;
  target: string | null;
  /** A suit that the player names with the card. */
  chosen_suit: string | null;
}

/** What somebody wants, and another must say yes to. */
interface Proposal {
  id: number;
  text: string;
  can_answer: boolean;
  can_withdraw: boolean;
}

/** Each row has its own heading, and then a cell for each seat. */
interface SheetTable {
  head: string[];
  body: string[][];
  foot: string[];
  /** Null for those who may only read it. */
  writing: {
    /** The key of each row of the body. */
    rows: string[];
    total: string;
    /** The row that takes new numbers. */
    open_round: string | null;
    /** What a cell without a number shows. */
    empty: string;
    most: number;
  } | null;
}

type Blank = { question: string } & (
  | { slot: "player" | "rank"; options: string[] }
  | { slot: "count"; least: number; most: number }
);

/** A report to the referee, which is sent with a value for each blank. */
interface Form {
  command: Command;
  say: string;
  blanks: Blank[];
}

/** A page that is joining gets only `role`, `players` and `absent`. */
/** The word that «Lær stemmen min» asks for. One of `rank`, `answer` and `seat` is its picture. */
interface WordToSay {
  shown: string;
  rank: string | null;
  answer: boolean | null;
  seat: number | null;
  at: number;
  of: number;
}

interface View {
  role: "table" | "seat" | "join" | "television";
  players: Player[];
  /** Only when joining: the household's people who have no seat. */
  absent?: Pick<Player, "name" | "picture" | "taken">[];
  name: string | null;
  picture: number | null;
  me: number | null;
  version: number;
  began_at: number;
  game: string | null;
  board: Board | null;
  sheet: SheetTable | null;
  forms: Form[];
  set_up: Choices | Partial<Starts>;
  /** Those who are dealt in at the next game. */
  waiting: string[];
  /** What the people call the game, where the table only keeps its score. */
  title: string | null;
  status: string[];
  paused: boolean;
  real_cards: boolean;
  deck: string;
  has_sounds: boolean;
  volume: number;
  /** The game that a yes to the open question would start. */
  offered_game: string | null;
  hand: HeldCard[] | null;
  open_hands: Record<string, string[]>;
  moves: Move[];
  can_redo?: boolean;
  is_practice?: boolean;
  word?: WordToSay | null;
  proposal?: Proposal | null;
  /** The table's only: people whose seat another phone asks for. */
  claims?: string[];
}

/** Words to be said in one voice. `pitch` is a multiple of the table's own. */
interface Passage {
  text: string;
  pitch: number;
}

interface StickerSheet {
  owner: string | null;
  /** Else they are new ones. */
  is_album: boolean;
  stickers: {
    id: string;
    name: string;
    game: string | null;
    is_owned: boolean;
    command: Command;
  }[];
}

type Opponent = Player & Omit<Option, "label"> & { level: "easy" | "normal" | "hard" };

interface Line {
  shown: string;
  spoken: string;
  passages?: Passage[];
  /** The character who is quoted in it, and how they feel if it is a remark. */
  speaker?: string | null;
  mood?: string | null;
  sheet?: StickerSheet;
  is_private: boolean;
  /** By this page. */
  is_spoken: boolean;
}

interface Step {
  event: GameEvent | null;
  board: Board | null;
  lines: Line[];
}

interface Update {
  view: View;
  steps: Step[];
  /** Only in a stream's first update, whose steps have already happened. */
  earlier?: Line[];
  /** With that: what happened to this page's person while it was away, and the prompt. */
  missed?: Line[];
  /** The steps answer this page alone. */
  is_aside?: boolean;
  /** Some loudspeaker or page says the steps. */
  is_said_aloud?: boolean;
}

interface Option {
  label: string;
  command: Command;
  is_chosen: boolean;
}

interface UnfinishedGame {
  game: string;
  players: Player[];
  /** In seconds since 1970. */
  played_at: number;
  command: Command;
}

/** A seat's ways to start a game, and the table's way to the set-up screen. */
interface Starts {
  games: Record<string, Command>;
  chosen: string | null;
  unfinished: UnfinishedGame[];
  /** Those of the chosen game that are not as usual, in words. */
  house_rules: string | null;
  /** For a child, between games. */
  album?: Command;
  opponents?: Opponent[];
  open: Command;
}

interface LineUp {
  seated: (Player & { kinds: Record<string, Omit<Option, "label">>; remove: Command | null })[];
  /** The rest of the household. */
  absent: (Player & { add: Command })[];
  /** The characters who could join, where a child plays. */
  opponents: Opponent[];
  add_computer: Command | null;
  /** Somebody who stays alone gets one at the deal. */
  gets_opponent: boolean;
}

/** The table's set-up screen, while it is open. */
interface Choices extends Omit<Starts, "house_rules" | "open"> {
  line_up: LineUp;
  sets: Option[];
  rules: { title: string; options: Option[] }[];
  real_cards: Omit<Option, "label"> | null;
  start: Command;
  close: Command | null;
}

/** The ways in, and who has come by them. */
interface Access {
  lan: boolean;
  invitations: Invitation[];
  /** The names of those who have a link. */
  phones: string[];
  has_television: boolean;
}

interface Invitation {
  address: string;
  origin: string;
  link: string;
  /** The QR code's rows, of ones and zeros. */
  code: string[];
}

/** A seat, or a `data-place` in the game's drawing. */
type Place = number | string;

interface Flight {
  from: Place;
  to: Place;
  /** A card, or a rank. Without one it flies face down. */
  card?: string;
  count?: number;
}

type Sound = keyof typeof import("./sounds.js").SOUNDS;

/** What is heard at an event, and a picture of which many burst out from a place. */
interface Effect {
  sound?: Sound;
  burst?: Picture;
  at?: Place;
}

/** The table at one step of the telling. */
interface Moment {
  view: View;
  board: Board;
  event: GameEvent | null;
}

/** A symbol in art.svg, or in a game's own `sheet`. */
interface Picture {
  name: string;
  sheet?: string;
}

/** The default export of a game's page/drawing.js. plain.js has what a drawing leaves out. */
interface Drawing {
  /** Of the sky, top and bottom. */
  colours: [string, string];
  Emblem(): Markup;
  /** `draw` is there while the move `drawMove` can be made. Where there are several, `tap` makes one. */
  Middle(props: Moment & { draw: (() => void) | null; tap: (move: Move) => void }): Markup;
  /** What a seat has won. */
  Winnings(props: { board: Board; seat: number }): Markup | null;
  flights(event: GameEvent, before: Board): Flight[];
  /** Without one, cards that fly are heard. */
  effect(event: GameEvent): Effect | null;
  /** The board to show with an event, where the one after the whole move is too far on. */
  during(event: GameEvent, before: Board, after: Board): Board;
  /** The key of the move that is made by tapping the middle. */
  drawMove: string | null;
  /** For the buttons, by a move's key. */
  icons: Record<string, Picture>;
  /** The rank of the cards that stand for a move. */
  rankOf(move: Move, board: Board): string | null;
}
