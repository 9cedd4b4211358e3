import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export interface Option<Value> {
  value: Value;
  label: ComponentChildren;
}

interface Props<Value> {
  label: string;
  options: Option<Value>[];
  value: Value;
  onChoose(value: Value): void;
}

/** Radio buttons, drawn as one bar. */
export function Choice<Value>({ label, options, value, onChoose }: Props<Value>) {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={String(option.value)}>
          <input
            type="radio"
            name={group}
            checked={option.value === value}
            onChange={() => onChoose(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}

interface SwitchProps {
  checked: boolean;
  onSwitch(checked: boolean): void;
  children: ComponentChildren;
}

export function Checkbox({ checked, onSwitch, children }: SwitchProps) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onSwitch(currentTarget.checked)}
      />
      {children}
    </label>
  );
}
