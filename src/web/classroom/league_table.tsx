// Going from a competition to one of its tables, and back.
import { LinkButton } from "../parts/buttons";
import { call } from "../state/api";
import { recall, remember } from "../state/memory";
import { go, tableAddress } from "../state/route";
import { t } from "../state/words";
import { place } from "./common";

/** Goes to a competition's table. */
export function goToTable(league: string, table: string) {
  remember("league_table", `${league} ${table}`);
  go(tableAddress(table));
}

/** Opens the table of somebody's bout, and takes their seat or `both`. */
export async function playBout(league: string, name: string, both = false) {
  goToTable(league, (await call("league/play", { league, name, both })).table);
}

/** At a table to which this device came from a competition, the way back. */
export function BackToLeague({ table }: { table: string }) {
  const [, league, last] = recall("league_table")?.match(/^(\S+) (.*)/) ?? [];
  return last === table ? <LinkButton label={t("league.back")} href={place("liga", league)} class="small" /> : null;
}
