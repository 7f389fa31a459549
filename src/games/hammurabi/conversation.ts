import { Conversation } from "../../engine/conversation.ts";
import { readNumber } from "../../engine/numbers.ts";
import { GAP, line } from "../../engine/passage.ts";
import type { Question } from "../../engine/port.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { grouped } from "../../engine/wording.ts";
import { largestAnswer } from "./answers.ts";
import type { HammurabiView, QuestionId } from "./city.ts";
import { acresWorkedBy, foodFor, seedFor } from "./formulas.ts";
import type { Asking, Court, Hammurabi } from "./hammurabi.ts";
import { instructions } from "./manual.ts";
import { QUESTIONS } from "./questions.ts";
import { standing, verdictText, yearReport } from "./reports.ts";
import type { Rules } from "./rules.ts";
import { decisionOf, type HammurabiCard, remarkOn } from "./suggestion.ts";
import { chronicleTable } from "./tables.ts";
import { acres, bushels } from "./units.ts";

/** What food and seed take, and how far the store goes towards them. */
function budget(rules: Rules, city: HammurabiView): string {
  const food = foodFor(rules, city.population);
  const seed = seedFor(rules, Math.min(city.acres, acresWorkedBy(rules, city.population)));
  const spare = city.grain - food - seed;
  return `Feeding everyone takes ${grouped(food)}${seed > 0 ? `, and full planting ${grouped(seed)}` : ""}, so you have ${grouped(Math.abs(spare))} ${spare < 0 ? "too few" : "to spare"}.`;
}

/** The sums that the player would otherwise do. */
function figures(rules: Rules, id: QuestionId, city: HammurabiView): string {
  const store = `${bushels(city.grain)} in store.`;
  const most = largestAnswer(rules, id, city);
  const trade = `${store} ${budget(rules, city)} At ${grouped(city.price)} an acre you can ${id} up to ${grouped(most)}`;
  switch (id) {
    case "buy":
      return `${trade}${largestAnswer(rules, "sell", city) > 0 ? "; buy 0 if you mean to sell" : ""}.`;
    case "sell":
      return `${trade}.`;
    case "feed":
      return `${store} Feeding everyone takes ${grouped(foodFor(rules, city.population))}. You can give up to ${grouped(most)}${city.acres > 0 ? ", and what is left is seed" : ""}.`;
    case "plant":
      return `${store} You can plant up to ${acres(most)}, which takes ${bushels(seedFor(rules, most))} of seed.`;
  }
}

function questionFor(rules: Rules, id: QuestionId, city: HammurabiView, card?: HammurabiCard): Question {
  const ruling = card && decisionOf(card, id, city);
  return {
    notes: [line(figures(rules, id, city), "quiet")],
    text: QUESTIONS[id],
    suggestion: ruling && grouped(ruling.answer),
    suggestedBecause: card && remarkOn(rules, card, id, city),
    onlyAnswer: largestAnswer(rules, id, city) === 0 ? "0" : undefined,
  };
}

/** The flow goes through the match's `ask…` and `print…` methods, so that a subclass can replace any of them. */
export class HammurabiConversation extends Conversation<Hammurabi> implements Court {
  protected async flow(): Promise<void> {
    const { match, port } = this;
    if (match.actions.length === 0) port.say(instructions(match.parameters));
    while (match.prompt) {
      const { year } = match.view;
      match.printSummary();
      port.say([GAP]);
      while (match.prompt && match.view.year === year) {
        const answer = match.read(await this.askNext());
        if (isRefusal(answer)) {
          // Only a subclass's own question can give such an answer, and it might give it for ever.
          port.refuse(answer.refusal);
          throw new RangeError(answer.refusal);
        }
        await this.submit(answer);
      }
    }
    if (match.outcome?.score !== 0) match.printSummary();
    match.finalSummary();
  }

  protected question(): Question {
    return questionFor(this.match.parameters, this.match.asking, this.match.view);
  }

  private askNext(): Promise<number> {
    const { match } = this;
    const { price, grain, acres, population } = match.view;
    switch (match.asking) {
      case "buy":
        return match.askHowManyAcresToBuy(price, grain);
      case "sell":
        return match.askHowManyAcresToSell(acres);
      case "feed":
        return match.askHowMuchGrainToFeedPeople(grain);
      case "plant":
        return match.askHowManyAcresToPlant(acres, population, grain);
    }
  }

  async askAbout(id: QuestionId, given: Partial<HammurabiView>): Promise<number> {
    const city = { ...this.match.view, ...given };
    const question = questionFor(this.match.parameters, id, city, await this.match.edition.loadCard?.());
    return this.match.getNumber(question.text, { question, id, city });
  }

  getNumber(message: string, asking?: Asking): Promise<number> {
    if (!asking) return this.ask({ notes: [], text: message.trimEnd() }, readExactNumber);
    return this.ask({ ...asking.question, text: message }, (typed) =>
      this.match.readAnswer(typed, asking.id, asking.city),
    );
  }

  printSummary(city: HammurabiView): void {
    const over = this.match.outcome !== null;
    const soFar = city.year > 1 && !over ? [line(standing(city))] : [];
    const midYear = !over && ["feed", "plant"].includes(this.match.asking);
    this.port.say([GAP, ...yearReport(this.match.parameters, city, over, midYear), ...soFar]);
  }

  finalSummary(): void {
    const { parameters, view, outcome, chronicle } = this.match;
    const closing = outcome ? verdictText(parameters, view, outcome) : [line(standing(view))];
    this.port.say([GAP, ...chronicleTable(chronicle), ...closing]);
  }
}

function readExactNumber(typed: string): number | Refusal {
  const number = readNumber(typed);
  return isRefusal(number) || Number.isSafeInteger(number)
    ? number
    : refuse("That number is too large to count.");
}
