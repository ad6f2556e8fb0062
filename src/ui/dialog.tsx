import { Modal } from "obsidian";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Outcome } from "../vault/writer";
import { Button } from "./buttons";
import { Mount } from "./mount";
import { Root } from "./root";
import type { Runtime } from "./runtime";

interface DialogOptions {
  title: string;
  /** The note that names and house rules are read from. */
  path: string;
  class?: string;
  content: (close: () => void) => ComponentChildren;
}

class Dialog extends Modal {
  private mount: Mount | undefined = undefined;

  constructor(
    private runtime: Runtime,
    private options: DialogOptions,
  ) {
    super(runtime.app);
  }

  override onOpen(): void {
    const { title, path, content, class: className = "" } = this.options;
    this.setTitle(title);
    this.modalEl.addClass("oc-modal");
    this.runtime.modals.add(this);
    this.mount = new Mount(this.runtime, this.contentEl, path, (panel) => (
      <Root panel={panel.at("dialog")} class={`oc-dialog ${className}`}>
        {content(() => this.close())}
      </Root>
    ));
  }

  override onClose(): void {
    this.runtime.modals.delete(this);
    this.mount?.remove();
  }
}

/** Waits for the index, since a dialog starts from the names and house rules in force. */
export const openDialog = (runtime: Runtime, options: DialogOptions): void =>
  void runtime.indexer.ready().then(() => new Dialog(runtime, options).open());

type Submitted = Pick<Outcome, "paid"> & Partial<Outcome>;

interface FooterProps {
  label: string;
  /** Why it cannot be submitted yet. */
  blocked?: string;
  submit: () => Promise<Submitted>;
  close: () => void;
  children?: ComponentChildren;
}

/** The dialog stays open, with everything that was entered, until its work is written. */
export function DialogFooter({ label, blocked, submit, close, children }: FooterProps): VNode {
  const [state, setState] = useState({ busy: false, failure: "" });
  const send = async (): Promise<void> => {
    // Set in place as well, since a second click can come before the redraw.
    if (state.busy) return;
    setState({ ...Object.assign(state, { busy: true }) });
    const { paid, failure, changes } = await submit().catch((error: Error): Submitted => ({
      paid: false,
      failure: error,
    }));
    // Work that partly landed must not be sent again. Its own view says what happened, and offers Undo.
    if (paid || changes?.length) close();
    else setState({ busy: false, failure: failure?.message ?? "" });
  };
  return (
    <div class="oc-footer">
      <span>
        {children}
        {blocked && <small> {blocked}</small>}
        {state.failure && (
          <span role="alert" class="oc-failure">
            {state.failure}
          </span>
        )}
      </span>
      <Button label={label} class="oc-primary" disabled={blocked !== undefined} onClick={() => void send()} />
    </div>
  );
}
