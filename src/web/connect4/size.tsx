// The two usual boards, and the lists that choose any other.
import { type Choices, Field, numbers, Select } from "../parts/forms";
import { t } from "../state/words";

type Side = "columns" | "rows";

/** The boards that are one tap away. */
export const boards = [
  { label: "page.classic_board", size: "7x6" },
  { label: "page.large_board", size: "10x10" },
] as const;

/** The lists. A side that is not known starts blank, and has to be chosen. */
export function SizeChooser(props: Pick<Profile, Side> & { choose?: (side: Side, length: number) => unknown }) {
  const list = (side: Side) => {
    const blank: Choices = props[side] === null ? [["", ""]] : [];
    return (
      <Select
        name={side}
        required
        choices={[...blank, ...numbers(1, 10)]}
        chosen={props[side] ?? ""}
        choose={(length) => props.choose?.(side, Number(length))}
      />
    );
  };
  return (
    <div class="pair">
      <Field label={t("page.columns")}>{list("columns")}</Field>
      <Field label={t("page.rows")}>{list("rows")}</Field>
    </div>
  );
}
