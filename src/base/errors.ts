/** A mistake in what the caller supplied: settings, options or files. Nothing has been changed when it is thrown. */
export class InputError extends Error {
  override name = "InputError";
  /** Everything that is wrong, one sentence each. */
  readonly problems: readonly string[];

  /** `reason` marks the one refusal that a caller may want to overrule: `force` would have let the render go on. */
  constructor(problems: string | readonly string[], readonly reason?: "foreign world") {
    const all = typeof problems === "string" ? [problems] : problems;
    super(all.join("\n"));
    this.problems = all;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs `action`, giving undefined if the file that it needs is not there. */
export function unlessMissing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory) return undefined;
    throw error;
  }
}

/** What went wrong, in sentences for the user. */
export function problemsOf(error: unknown): readonly string[] {
  return error instanceof InputError ? error.problems : [messageOf(error)];
}

export function isForeignWorld(error: unknown): boolean {
  return error instanceof InputError && error.reason === "foreign world";
}
