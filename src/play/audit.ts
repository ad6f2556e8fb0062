import type { Finding } from "../markdown/read-block";

export type Report = (path: string[], message: string, mend?: string) => void;

/** Collects what an audit finds. */
export function startAudit(): { findings: Finding[]; error: Report; notice: Report } {
  const findings: Finding[] = [];
  const report =
    (severity: Finding["severity"]): Report =>
    (path, message, mend) =>
      void findings.push({ severity, path, message, mend });
  return { findings, error: report("error"), notice: report("notice") };
}
