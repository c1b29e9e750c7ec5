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
