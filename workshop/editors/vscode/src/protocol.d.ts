// What `kata watch --lsp` sends, beyond the standard protocol. Only the fields that the extension reads are here.

export interface Progress {
  done: number;
  of: number;
  next: string | null;
  preserved: boolean;
}

export interface Round {
  exercise: string | null;
  seconds_left: number | null;
  say: string | null;
  ended?: boolean;
}

export interface Status {
  running: boolean;
  first_results: string;
  verdict: "green" | "red" | "amber" | null;
  summary: string;
  only: string;
  step: Progress | null;
  advice: string;
  turn_seconds_left: number | null;
  round: Round | null;
  partner_has_passed: boolean;
  room_is_out_of_reach: boolean;
  can_approve: boolean;
  to_approve: string;
  can_join: boolean;
  exercise: string;
  workspace: string;
}

export interface Failure {
  file: string;
  line: number;
  message: string;
}

export interface Test {
  name: string;
  uri: string;
  line: number;
  state: "passed" | "failed" | "unknown";
  failures: Failure[];
  printed: string;
}

export interface StepAnswer extends Progress {
  because?: string;
  needs?: string;
  untested?: number[];
}
