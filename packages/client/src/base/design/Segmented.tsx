import { useId, type ReactElement, type ReactNode } from 'react';
import './segmented.css';

interface SegmentedProps<T> {
  label: string;
  options: readonly { value: T; label: ReactNode }[];
  value: T;
  onChange: (value: T) => void;
  /** Help text for the selected option. */
  hint?: string;
  hideLabel?: boolean;
}

/** A segmented control: a radio group laid out as one row. */
export function Segmented<T extends string | number | boolean>(props: SegmentedProps<T>): ReactElement {
  const { label, options, value, onChange, hint, hideLabel } = props;
  const id = useId();
  return (
    <fieldset className="segmented" aria-describedby={hint ? id : undefined}>
      <legend className={hideLabel ? 'visually-hidden' : undefined}>{label}</legend>
      <div className="segmented__row">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={id}
              value={String(option.value)}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {hint && (
        <p id={id} className="hint">
          {hint}
        </p>
      )}
    </fieldset>
  );
}
