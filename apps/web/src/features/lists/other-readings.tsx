import type { Choices } from "@wordie/words";
import { t } from "../../platform/translator.ts";
import { Select } from "../../ui/field.tsx";
import type { Reading } from "./use-reading.ts";

const SPLITS = ["lines", "words"] as const;

/** A control for each way in which this file could have been read otherwise. */
export function OtherReadings(props: { reading: Reading; onChoose(choices: Choices): void }) {
  const { reading, onChoose } = props;
  const { choices, file } = reading;
  const { sheets, table } = file;
  const split = choices.split ?? file.split;
  return (
    <>
      {sheets && (
        <Select
          label={t.siteLists.sheet()}
          value={sheets.sheet}
          options={sheets.names.map((name) => [name, name])}
          onChange={(sheet) => onChoose({ sheet })}
        />
      )}
      {table && (
        <Select
          label={t.siteLists.column()}
          value={table.column}
          options={table.columns.map((name, i) => [
            i + 1,
            t.siteLists.columnNamed({ number: i + 1, name }),
          ])}
          onChange={(column) => onChoose({ sheet: choices.sheet, column: String(column) })}
        />
      )}
      {split && (
        <Select
          label={t.siteLists.split()}
          value={split}
          options={SPLITS.map((one) => [one, t.siteLists.splits[one]()])}
          onChange={(split) => onChoose({ sheet: choices.sheet, split })}
        />
      )}
    </>
  );
}
