import type { ReactElement, ReactNode } from 'react';
import classes from './display.module.css';

export function Initials({ name, size = 32 }: { name: string; size?: number }): ReactElement {
  const letters = name.match(/(?<!\S)\p{L}/gu) ?? [];
  return (
    <span className={classes.initials} style={{ width: size, height: size, fontSize: size * 0.375 }} aria-hidden>
      {letters[0]}
      {letters.length > 1 && letters.at(-1)}
    </span>
  );
}

/** A name with a second line, such as a CPF or a job title. */
export function Person({ name, detail }: { name: string; detail?: ReactNode }): ReactElement {
  return (
    <span className={classes.person}>
      <Initials name={name} />
      <span>
        {name} {detail && <small>{detail}</small>}
      </span>
    </span>
  );
}
