// What concerns a whole table: a lost connection, a failed save, and the questions that wait for an answer.
import "./banners.css";

import { SharedBanner } from "../apart/panel";
import { Actions, Button } from "../parts/buttons";
import { call } from "../state/api";
import { hasOtherDevices } from "../state/transport";
import { t } from "../state/words";
import { isSeated } from "./holders";
import type { Table } from "./table";

/** A question, with its buttons. */
function Question({ text, children }: Parent<{ text: string | null }>) {
  return (
    <div class="banner stack" role="alert">
      <p>{text}</p>
      <Actions>{children}</Actions>
    </div>
  );
}

/** The offer of a seat that was taken from this device, or that has its player's name. */
function SeatOffer({ table }: { table: Table }) {
  const { seats, ending, seat_requests } = table.state;
  const lost = seats.findIndex(({ was_yours }) => was_yours);
  const seat = lost >= 0 ? lost : table.offered.value;
  if (ending || isSeated(seats) || seat === undefined || !seats[seat] || seat_requests.length > 0) return null;
  return (
    <Question text={t("page.seat_offered", { name: seats[seat].name })}>
      <Button
        label={t("page.play_here")}
        act={() => table.change("table/sit", { seat, claim: true })}
        class="primary"
      />
    </Question>
  );
}

/** The banners. */
export function Banners({ table }: { table: Table }) {
  const { undo_request, delete_request, seat_requests, seats, saved, shared, table: name } = table.state;
  const trouble = table.trouble.value;
  const decline = (fields: Omit<FieldsOf<"table/decline">, "table">) => () => table.change("table/decline", fields);
  return (
    <>
      {trouble && (
        <p class="waiting banner" role="status">
          {trouble === "lost" ? t("page.reconnecting") : trouble.message}
        </p>
      )}
      {hasOtherDevices && !saved && (
        <p class="note bad" role="alert">
          {t("page.not_saved")}
        </p>
      )}
      {undo_request && (
        <Question text={undo_request.text}>
          {undo_request.asks_you && (
            <Button label={t("page.agree")} act={() => table.move({ action: "undo" })} class="primary" />
          )}
          {isSeated(seats) && <Button label={t("page.no_undo")} act={decline({})} />}
        </Question>
      )}
      {seat_requests.map(({ seat, asks_you }) => (
        <Question key={seat} text={t(asks_you ? "page.seat_asked" : "page.seat_awaited", { name: seats[seat].name })}>
          <Button
            label={t(asks_you ? "page.keep_seat" : "page.cancel")}
            act={decline({ request: "seat", seat })}
            class={asks_you ? "primary" : undefined}
          />
          {asks_you && <Button label={t("page.hand_over")} act={() => table.change("table/leave", { seat })} />}
        </Question>
      ))}
      {delete_request && (
        <Question text={delete_request.text}>
          <Button label={t("page.keep_game")} act={decline({ request: "delete" })} class="primary" />
          {delete_request.asks_you && (
            <Button label={t("page.delete")} act={() => call("table/delete", { table: name })} />
          )}
        </Question>
      )}
      <SeatOffer table={table} />
      {shared && <SharedBanner table={table} />}
    </>
  );
}
