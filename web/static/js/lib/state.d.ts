// The parts of the API's JSON that the type-checked scripts read. See docs/api.md.
export interface Prompt {
  id: string;
  text: string;
  opens_turn: boolean;
  ending: string | null;
  closing: boolean;
  may_go_on: boolean;
  to_anyone: boolean;
  up_next: number | null;
  takes_points: boolean;
  takes_a_round: boolean;
  shows_the_time: boolean;
}

export interface Player {
  name: string;
  score: number | null;
  badges: { icon: string; label: string; count: number }[];
  out: boolean;
  team: number | null;
}

export interface Remedy {
  id: string;
  label: string;
  icon: string;
  kind: string;
}

export interface Spinner {
  faces: number;
  dice: number;
  words: string[];
  icons?: string[][];
  colours?: string[];
}

export interface Match {
  id: number;
  game: string;
  title: string;
  has_turns_only: boolean;
  turn: number;
  players: Player[];
  prompt: Prompt | null;
  winners: number[] | null;
  story: { icon: string; cue: string }[];
  undo: string | null;
  choice: string | null;
  keeping: string;
  remedies: Remedy[];
  claim: { seat: number; label: string } | null;
  settled: boolean;
  has_rounds: boolean;
  rounds: (number | null)[][];
  may_seat: boolean;
  most_players: number;
  board: { lost: number[] } | null;
}

export interface State {
  revision: number;
  step: number | null;
  key: string | null;
  match: Match | null;
  previous: number | null;
  redo: boolean;
  fresh_spin: boolean;
  went_back: boolean;
  undone: string | null;
  countdown: { seconds_left: number; is_running: boolean } | null;
  spinner: { number: number | null; spins: number } | null;
}

export interface Moment {
  step: number;
  match: number;
  text: string;
  title: string;
  names: string[];
  symbols: string[];
  players: Player[];
  turn: number;
  over: boolean;
  entry: string;
  icon: string;
  when: string;
  pile_text: string | null;
  finished: boolean;
  undone: boolean;
  hurried: boolean;
}

export interface Answer {
  data?: any;
  error?: string;
  status?: number;
}

/** Sends a change at the latest revision, and shows any refusal through `complain`. */
export type Send = (route: string, body?: Record<string, unknown>, complain?: (error: string) => void) => Promise<Answer>;
