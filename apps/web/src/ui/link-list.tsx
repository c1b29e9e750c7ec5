import type { ReactNode } from "react";
import { Icon } from "./icon.tsx";
import styles from "./link-list.module.css";

interface Link {
  href: string;
  name: string;
  purpose: ReactNode;
}

/** Ways to other pages, each with what it is for. */
export function LinkList({ links }: { links: Link[] }) {
  return (
    <ul className={styles.links}>
      {links.map(({ href, name, purpose }) => (
        <li key={href}>
          <a href={href}>
            <span>
              <b>{name}</b> <small>{purpose}</small>
            </span>
            <Icon name="forward" />
          </a>
        </li>
      ))}
    </ul>
  );
}

export interface Action {
  name: string;
  purpose: string;
  onClick(): void;
}

/** The same for things to do on this page. */
export function ActionList({ actions }: { actions: readonly Action[] }) {
  return (
    <ul className={styles.links}>
      {actions.map(({ name, purpose, onClick }, i) => (
        <li key={i}>
          <button type="button" onClick={onClick}>
            <span>
              <b>{name}</b> <small>{purpose}</small>
            </span>
            <Icon name="forward" />
          </button>
        </li>
      ))}
    </ul>
  );
}
