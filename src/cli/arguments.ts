// The command line, parsed and checked.
import { parseArgs } from "node:util";
import type { Limits } from "../core/job-context";
import type { Kind, OptionValues, ToolOptions } from "../core/kind";
import type { ReadOptions } from "../document/reading";
import { t } from "../i18n/translate";
import { defaultLimits } from "../platform/node/limits";
import { kindNamed, kinds } from "../puzzles";
import { generatorNamed, generators } from "../puzzles/generators";
import { checkChoice, checkInteger, knownMetric, limitsFrom } from "../runtime/settings";
import { UsageError } from "./exit";
import { flagsOf, type Command } from "./flags";

const MAX_SHARDS = 1_000_000;

export const toolOf = (command: Command, kind: Kind): ToolOptions | undefined =>
  command === "generate" ? kind.tools.generate : command === "study" ? kind.tools.study : undefined;

/** What `generate` or `study` can be asked for, by name. */
export const subjectsOf = (command: Command): readonly { name: string; kind: Kind }[] =>
  command === "generate"
    ? generators
    : kinds.flatMap((kind) => (toolOf(command, kind) ? { name: kind.meta.name, kind } : []));

export class Arguments {
  readonly operands: string[] = [];
  private readonly values = new Map<string, string>();
  private readonly optionNames: string[];

  constructor(
    private readonly command: Command,
    args: string[],
  ) {
    this.optionNames = subjectsOf(command).flatMap(
      ({ kind }) => toolOf(command, kind)?.options.map(({ word }) => word) ?? [],
    );
    const flags = flagsOf(command);
    const names = [...flags.map(({ name }) => name), ...this.optionNames];
    const typeOf = (name: string): "boolean" | "string" =>
      flags.some((flag) => flag.name === name && !flag.value) ? "boolean" : "string";
    const options = Object.fromEntries(names.map((name) => [name, { type: typeOf(name) }]));
    // Not strict, so that the messages are ours and in the user's language.
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === "positional") this.operands.push(token.value);
      if (token.kind !== "option") continue;
      if (!names.includes(token.name)) throw new UsageError(t("{0} has no flag {1}.", command, token.rawName));
      const isSwitch = typeOf(token.name) === "boolean";
      if (isSwitch && token.value !== undefined) throw new UsageError(t("{0} takes no value.", token.rawName));
      if (!isSwitch && token.value === undefined) throw new UsageError(t("{0} needs a value.", token.rawName));
      this.values.set(token.name, token.value ?? "");
    }
  }

  has(name: string): boolean {
    return this.values.has(name);
  }

  text(name: string): string | undefined {
    return this.values.get(name);
  }

  whole(name: string, min: number, max: number): number | undefined {
    return checkInteger(...this.named(name), min, max);
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    return checkChoice(`--${name}`, this.text(name), choices);
  }

  files(): string[] {
    if (this.operands.length > 0) return this.operands;
    throw new UsageError(t("Name a file, or - for standard input."));
  }

  readOptions(): ReadOptions {
    return { metric: knownMetric("--metric", this.text("metric")) };
  }

  /** The kind that `generate` or `study` names. */
  kind(): Kind {
    const named = this.command === "generate" ? generatorNamed : kindNamed;
    const kind = this.operands.length === 1 ? named(this.operands[0]) : undefined;
    if (kind && toolOf(this.command, kind)) return kind;
    const able = subjectsOf(this.command).map(({ name }) => name);
    throw new UsageError(t("Name one kind of puzzle: {0}.", able.join(", ")));
  }

  kindOptions(): OptionValues {
    const given = this.optionNames.filter((name) => this.has(name));
    return Object.fromEntries(given.map((name) => [name, this.named(name)[1] ?? NaN]));
  }

  limits(): Limits {
    const defaults = { ...defaultLimits(), spill: !this.has("no-spill"), prove: this.has("prove") };
    const [seconds, megabytes, threads] = ["time-limit", "memory-limit", "threads"].map((name) => this.named(name));
    return limitsFrom(defaults, { seconds, megabytes, threads });
  }

  shard(): Limits["shard"] {
    const bound = this.whole("bound", 0, Number.MAX_SAFE_INTEGER);
    if (!this.has("shard")) {
      if (bound === undefined) return undefined;
      throw new UsageError(t("--bound needs --shard."));
    }
    const [part, count] =
      /^(\d+)\/(\d+)$/
        .exec(this.text("shard") ?? "")
        ?.slice(1)
        .map(Number) ?? [];
    if (part >= 1 && part <= count && count <= MAX_SHARDS) return { index: part - 1, count, bound };
    throw new UsageError(t("--shard takes I/N, with I from 1 to N."));
  }

  private named(name: string): [string, number | undefined] {
    const text = this.text(name);
    return [`--${name}`, text === undefined ? undefined : text.trim() ? Number(text.replace(/^0,/, "0.")) : NaN];
  }
}
