import type { Finding } from "./read-block";

/** Takes the parts of a `Finding`. */
export type AddFinding = (path: string[], message: string, mend?: string, renames?: boolean) => void;

export interface Audit {
  findings: Finding[];
  error: AddFinding;
  notice: AddFinding;
}

/** Collects what an audit finds. */
export function startAudit(): Audit {
  const findings: Finding[] = [];
  const report =
    (severity: Finding["severity"]): AddFinding =>
    (path, message, mend, renames) =>
      void findings.push({ severity, path, message, mend, renames });
  return { findings, error: report("error"), notice: report("notice") };
}
