// The controls that say who sits at a table, for a new game and for whoever comes late.
import "./seats.css";

import { Actions, Button } from "../parts/buttons";
import { type Choices, Options, Select } from "../parts/forms";
import { NameInput } from "../parts/names";
import { people } from "../state/people";
import { t } from "../state/words";

export const [fewestSeats, mostSeats] = [2, 12];

export const emptySeat: SeatSetting = { name: "", level: 0 };

type Props = { seat: SeatSetting; set: (seat: SeatSetting) => unknown; number: number; mayBeRemote: boolean };

/** A seat's name, and who plays it. */
export function SeatControls({ seat, set, number, mayBeRemote }: Props) {
  const places: Choices = [["here", t("page.here")]];
  if (mayBeRemote) places.push(["remote", t("page.remote")]);
  const levels: Choices = [1, 2, 3, 4, 5].map((level) => [level, t("page.level_number", { level })]);
  const chosen = seat.level || (seat.remote && mayBeRemote ? "remote" : "here");
  const computer = t("seat.computer", { count: 1 });
  return (
    <>
      <NameInput
        name="name"
        value={seat.name}
        onInput={(event) => set({ ...seat, name: event.currentTarget.value })}
        placeholder={seat.level > 0 ? computer : t("seat.person", { number })}
        aria-label={t("page.name_of", { number })}
      />
      <Select
        name="who"
        choices={places}
        chosen={chosen}
        choose={(who) => set({ ...seat, level: Number(who) || 0, remote: who === "remote" })}
        aria-label={t("page.who_sits", { number })}
      >
        <optgroup label={computer}>
          <Options choices={levels} chosen={chosen} />
        </optgroup>
      </Select>
    </>
  );
}

/** The list of a new table's seats, and the button that adds one. */
export function SeatList({ seats, set }: { seats: SeatSetting[]; set: (seats: SeatSetting[]) => unknown }) {
  const replace = (index: number, ...others: SeatSetting[]) =>
    set([...seats.slice(0, index), ...others, ...seats.slice(index + 1)]);
  const seatPerson = (name: string) => {
    const blank = seats.findIndex((seat) => seat.level === 0 && seat.name === "");
    replace(blank < 0 ? seats.length : blank, { ...(seats[blank] ?? emptySeat), name });
  };
  return (
    <>
      <ol class="seat-list">
        {seats.map((seat, index) => (
          <li>
            <SeatControls seat={seat} set={(other) => replace(index, other)} number={index + 1} mayBeRemote />
            {seats.length > fewestSeats && (
              <Button
                label="×"
                act={() => replace(index)}
                class="round"
                aria-label={t("page.remove_seat", { number: index + 1 })}
              />
            )}
          </li>
        ))}
      </ol>
      {seats.length < mostSeats && (
        <Actions>
          {people().map(
            (name) =>
              seats.every((seat) => seat.name !== name) && (
                <Button label={`+ ${name}`} act={() => seatPerson(name)} class="small" />
              ),
          )}
          <Button label={t("page.add_seat")} act={() => set([...seats, emptySeat])} class="small" />
        </Actions>
      )}
    </>
  );
}
