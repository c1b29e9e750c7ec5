import { ColumnHeads } from "../../ui/column-heads.tsx";
import styles from "./league.module.css";

/** A small table, whose first column names each row. */
export function Grid({ heads, rows }: { heads: string[]; rows: (string | number)[][] }) {
  return (
    <table className={styles.grid}>
      <ColumnHeads heads={heads} />
      <tbody translate="no">
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={heads[column + 1]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
