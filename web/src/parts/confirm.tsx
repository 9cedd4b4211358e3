import type { ComponentChildren } from "preact";

interface Props {
  class?: string;
  question: string;
  onConfirm(): void;
  children: ComponentChildren;
}

/** A button for what can't be undone. */
export function Confirm({ question, onConfirm, ...rest }: Props) {
  return <button type="button" onClick={() => confirm(question) && onConfirm()} {...rest} />;
}
