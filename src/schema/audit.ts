import type { Finding } from "./read-block";

export type Report = (path: string[], message: string, mend?: string, renames?: boolean) => void;

export interface Audit {
  findings: Finding[];
  error: Report;
  notice: Report;
}

/** Collects what an audit finds. */
export function startAudit(): Audit {
  const findings: Finding[] = [];
  const report =
    (severity: Finding["severity"]): Report =>
    (path, message, mend, renames) =>
      void findings.push({ severity, path, message, mend, renames });
  return { findings, error: report("error"), notice: report("notice") };
}
