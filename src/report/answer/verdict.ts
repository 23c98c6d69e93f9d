import type { CheckResult } from "../result";

/** The fields of a record that grade its answer. */
export type AnswerCheck = Required<Pick<CheckResult, "verdict" | "reason">> &
  Pick<CheckResult, "length" | "steps" | "best" | "at" | "directions">;
