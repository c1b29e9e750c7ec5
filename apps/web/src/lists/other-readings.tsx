import { siteListsText as text } from "@wordie/messages";
import type { Choices } from "@wordie/words";
import { Select } from "../ui/field.tsx";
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
          label={text.sheet()}
          value={sheets.sheet}
          options={sheets.names.map((name) => [name, name])}
          onChange={(sheet) => onChoose({ sheet })}
        />
      )}
      {table && (
        <Select
          label={text.column()}
          value={table.column}
          options={table.columns.map((name, i) => [
            i + 1,
            text.columnNamed({ number: i + 1, name }),
          ])}
          onChange={(column) => onChoose({ sheet: choices.sheet, column: String(column) })}
        />
      )}
      {split && (
        <Select
          label={text.split()}
          value={split}
          options={SPLITS.map((one) => [one, text.splits[one]()])}
          onChange={(split) => onChoose({ sheet: choices.sheet, split })}
        />
      )}
    </>
  );
}
