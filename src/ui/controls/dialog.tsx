import { Modal } from "obsidian";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Place } from "../../index/places";
import type { Outcome } from "../../vault/writer";
import { Mount } from "../view/mount";
import { Root } from "../view/root";
import type { Services } from "../view/services";
import { tapGuard } from "../view/taps";
import { Button } from "./buttons";

interface DialogOptions {
  title: string;
  /** The note that names and house rules are read from. */
  path: string;
  class?: string;
  /** Room for a form beside its preview. */
  wide?: boolean;
  content: (close: () => void) => ComponentChildren;
}

/** What the parts of a dialog share: whether there is work to lose, and whether the user is being asked about it. */
const DialogContext = createContext({ unsaved: new Set<object>(), asking: false });

/** Text, ticks and choices are noticed by the dialog itself. A form calls this for work that is done with buttons. */
export function useUnsaved(isUnsaved: boolean): void {
  const { unsaved } = useContext(DialogContext);
  useLayoutEffect(() => {
    const claim = {};
    if (isUnsaved) unsaved.add(claim);
    return () => void unsaved.delete(claim);
  }, [isUnsaved]);
}

function DiscardQuestion({ keep, discard }: { keep: () => void; discard: () => void }): VNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ref.current?.querySelector<HTMLElement>(".oc-primary")?.focus(), []);
  return (
    <div ref={ref} class="oc-footer">
      <b role="alert">Close without saving?</b>
      <Button label="Discard" onClick={discard} />
      <Button label="Keep editing" class="oc-primary" onClick={keep} />
    </div>
  );
}

/** Runs `work` when it is taken off the page, as every view is when the plugin is turned off. */
function OnRemoval({ work }: { work: () => void }): null {
  useLayoutEffect(() => work, []);
  return null;
}

class Dialog extends Modal {
  private mount: Mount | undefined = undefined;
  private unsaved = new Set<object>();
  /** Set while the user is asked whether to discard their work. */
  private question: { focused: Element | null } | undefined = undefined;
  private finished = false;

  constructor(
    private services: Services,
    private options: DialogOptions,
    private place: Place,
  ) {
    super(services.app);
  }

  override onOpen(): void {
    const { title, content, class: className = "" } = this.options;
    const finish = (): void => this.finish();
    this.setTitle(title);
    this.modalEl.addClass("oc-modal");
    this.modalEl.toggleClass("is-wide", this.options.wide ?? false);
    this.contentEl.addEventListener("input", ({ target }) => {
      if (target) this.unsaved.add(target);
      // Editing on answers the question.
      if (this.question) this.keepEditing();
    });
    this.mount = new Mount(this.services, this.contentEl, this.place, (view) => (
      <Root view={view.at("dialog")} class={`oc-dialog ${className}`}>
        <DialogContext.Provider value={{ unsaved: this.unsaved, asking: this.question !== undefined }}>
          {content(finish)}
        </DialogContext.Provider>
        {this.question && <DiscardQuestion keep={() => this.keepEditing()} discard={finish} />}
        <OnRemoval work={() => queueMicrotask(finish)} />
      </Root>
    ));
  }

  /** Obsidian focuses the first control. If that is a button, Enter would press it unseen. */
  override open(): void {
    super.open();
    if (this.contentEl.querySelector("button:focus")) this.contentEl.querySelector<HTMLElement>(".oc-dialog")?.focus();
  }

  /** Obsidian calls this for Escape, the close button and a tap outside. */
  override close(): void {
    if (this.unsaved.size === 0) return this.finish();
    this.question ??= { focused: this.contentEl.ownerDocument.activeElement };
    this.mount?.draw();
  }

  override onClose(): void {
    this.mount?.remove();
  }

  private keepEditing(): void {
    const { activeElement } = this.contentEl.ownerDocument;
    const before = this.question?.focused;
    this.question = undefined;
    this.mount?.draw();
    if (activeElement?.isConnected) return;
    const field = before && this.contentEl.contains(before) ? before : this.contentEl.querySelector("input, select");
    (field as HTMLElement | null)?.focus();
  }

  private finish(): void {
    if (this.finished) return;
    this.finished = true;
    super.close();
  }
}

/** Waits for the index, since a dialog starts from the names and house rules in force. */
export function openDialog(services: Services, options: DialogOptions): void {
  const place = services.index.scope("").vault.placeOf(options.path);
  void services.index.ready().then(() => new Dialog(services, options, place).open());
}

type Submitted = Pick<Outcome, "saved"> & Partial<Outcome>;

interface FooterProps {
  label: string;
  /** Why it cannot be submitted yet. */
  blocked?: string;
  submit: () => Promise<Submitted>;
  close: () => void;
  children?: ComponentChildren;
}

/** The dialog stays open, with everything that was entered, until its work is written. */
export function DialogFooter({ label, blocked, submit, close, children }: FooterProps): VNode | null {
  const { asking } = useContext(DialogContext);
  const [state, setState] = useState({ busy: false, failure: "" });
  const send = async (): Promise<void> => {
    // Set in place as well, since a second click can come before the redraw.
    if (state.busy) return;
    setState({ ...Object.assign(state, { busy: true }) });
    const { saved, failure } = await submit().catch((error: Error): Submitted => ({
      saved: false,
      failure: error,
    }));
    if (saved) close();
    else setState({ busy: false, failure: failure?.message ?? "" });
  };
  if (asking) return null;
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
      <Button
        label={label}
        class="oc-primary"
        disabled={blocked !== undefined}
        onClick={() => tapGuard.waitFor(send())}
      />
    </div>
  );
}
