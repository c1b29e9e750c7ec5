import styles from "./table.module.css";

export function ColumnHeads({ heads }: { heads: readonly string[] }) {
  return (
    <thead>
      <tr>
        {heads.map((head) => (
          <th key={head} scope="col">
            {head}
          </th>
        ))}
      </tr>
    </thead>
  );
}

export interface ChartRow {
  name: string;
  /** The bar's length, from 0 to 1. */
  share: number;
  value: string;
  stressed?: boolean;
}

/** A bar chart that is also a table, which is how a screen reader gets it. */
export function Bars({ caption, bars }: { caption: string; bars: readonly ChartRow[] }) {
  return (
    <table className={styles.bars}>
      <caption>{caption}</caption>
      <tbody>
        {bars.map(({ name, share, value, stressed }, row) => (
          <tr key={row}>
            <th scope="row" translate="no">
              {name}
            </th>
            <td>
              <div translate="no">
                <span data-stressed={stressed} style={{ width: `calc((100% - 7ch) * ${share})` }} />
                {value}
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
