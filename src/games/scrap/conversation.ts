import type { Command } from "../../engine/commands.ts";
import { Conversation } from "../../engine/conversation.ts";
import { GAP, line, type Passage } from "../../engine/passage.ts";
import { GameLeft, type Question } from "../../engine/port.ts";
import { orThrow, type Refusal, refuse } from "../../engine/refusal.ts";
import { nameKey } from "../../engine/typed-input.ts";
import { type Action, givingUp } from "./actions.ts";
import type { Game } from "./game.ts";
import { commandQuestion, GIVE_UP } from "./guidance.ts";
import { inventoryText, locationsTable, storeTable } from "./listings.ts";
import { welcome } from "./manual.ts";
import { conditions, dayHeading, narrate, verdictText } from "./reports.ts";
import type { ScrapEvent } from "./state.ts";
import type { ScrapCard } from "./suggestion.ts";
import { canGiveUp, givingUpWarning, isHopeless, quotaNotice, warningFor } from "./warnings.ts";

export class ScrapConversation extends Conversation<Game> {
  private card: ScrapCard | undefined;

  protected async flow(): Promise<void> {
    const { match, port } = this;
    this.card = await match.edition.loadCard?.();
    if (match.actions.length === 0) port.say(welcome(match.parameters));
    while (!match.outcome) await this.playDay();
    port.say([GAP, ...verdictText(match.parameters, match.view, match.outcome)]);
  }

  private async playDay(): Promise<void> {
    const { match, port } = this;
    const { day } = match;
    port.say([
      GAP,
      ...dayHeading(match.view),
      ...(match.phase === "landed" ? [] : [GAP, ...locationsTable(match.view, match.parameters)]),
    ]);
    while (match.prompt && match.day === day) await this.takeTurn();
  }

  protected question(): Question {
    return commandQuestion(this.match, this.card);
  }

  /** A puzzle has no day's opening behind it, so all that the answer turns on is shown here. */
  override askForMove(): Promise<unknown> {
    const { itemManager, phase, view } = this.match;
    this.port.say([
      GAP,
      ...(phase === "landed" ? conditions(view) : locationsTable(view, this.match.parameters)),
      GAP,
      ...storeTable(view, itemManager.items),
      GAP,
    ]);
    return super.askForMove();
  }

  protected override async takeTurn(): Promise<void> {
    const { match, port } = this;
    const answer = await this.ask(this.question(), (typed) => this.read(typed));
    if (answer === GIVE_UP) return this.giveUp();
    // Bad news about which nothing can be done is told, and not asked about.
    const notice = quotaNotice(match.view, answer);
    if (notice && !warningFor(match.view, answer)) port.say([line(`Warning: ${notice}`, "warning")]);
    await this.submit(answer);
  }

  private read(typed: string): Action | typeof GIVE_UP | Refusal {
    if (nameKey(typed) !== nameKey(GIVE_UP)) return this.match.read(typed);
    return canGiveUp(this.match.view)
      ? GIVE_UP
      : refuse('You have enough for this quota. "exit" leaves the game.');
  }

  private async giveUp(): Promise<void> {
    const { match, port, session } = this;
    const sure = isHopeless(match.view) || (await port.confirm(givingUpWarning(match.view)));
    if (sure === null) throw new GameLeft();
    if (!sure) return;
    const events: ScrapEvent[] = [];
    for (const action of givingUp(match.view)) {
      const step = orThrow(session.play({ action, warning: null }));
      events.push(...(step.events as ScrapEvent[]));
    }
    port.moved(events);
    port.say(
      narrate(
        events.filter(({ type }) => type === "sold" || type === "quota-missed"),
        match.view,
      ),
    );
  }

  protected override look({ name }: Command): Passage | null {
    const { itemManager, view } = this.match;
    if (name === "locations") return locationsTable(view, this.match.parameters);
    if (name === "store") return storeTable(view, itemManager.items);
    return name === "inventory" ? inventoryText(view, itemManager.owned, itemManager.gear) : null;
  }

  protected override namesFor({ name }: Command): string[] {
    const { locations, store, items } = this.match.view;
    if (name === "route") return locations.map((location) => location.name);
    return name === "buy" ? store.map((item) => item.name).filter((item) => !items.includes(item)) : [];
  }
}
