import type { Command } from "../../engine/commands.ts";
import { Conversation } from "../../engine/conversation.ts";
import { GAP, type Passage } from "../../engine/passage.ts";
import type { Question } from "../../engine/port.ts";
import type { Game } from "./game.ts";
import { commandQuestion } from "./guidance.ts";
import { dayHeading, verdictText, welcome } from "./reports.ts";

export class ScrapConversation extends Conversation<Game> {
  protected async flow(): Promise<void> {
    const { match, port } = this;
    if (match.actions.length === 0) port.say(welcome());
    while (!match.outcome) await this.playDay();
    port.say([GAP, ...verdictText(match.view, match.outcome)]);
  }

  private async playDay(): Promise<void> {
    const { match, port } = this;
    const { day } = match;
    port.say([
      GAP,
      ...dayHeading(match.view),
      ...(match.phase === "landed" ? [] : [GAP, ...match.locationManager.list()]),
    ]);
    while (match.prompt && match.day === day) await this.takeTurn();
  }

  protected question(): Question {
    return commandQuestion(this.match.view, this.match.actions.at(-1));
  }

  protected override look({ name }: Command): Passage | null {
    const { locationManager, itemManager } = this.match;
    if (name === "locations") return locationManager.list();
    if (name === "store") return itemManager.store();
    return name === "inventory" ? itemManager.inventory() : null;
  }

  protected override namesFor({ name }: Command): string[] {
    const { locations, store, items } = this.match.view;
    if (name === "route") return locations.map((location) => location.name);
    return name === "buy" ? store.map((item) => item.name).filter((item) => !items.includes(item)) : [];
  }
}
