import { freshCard } from '@/domain/skills';
import { createAttempt } from '@/domain/cards/attempt';
import { expect } from '@playwright/test';
import type { Player } from '../support/player';

/** The fresh problem on screen, with its choices in the order shown. */
export async function openProblem(player: Player) {
  await player.reaches('answering');
  await expect(player.page).toHaveURL(/~/);
  const card = freshCard(player.page.url().split('/').at(-1));
  await expect(player.heading).toHaveText(card.title);
  const attemptId = await player.page.evaluate(() => history.state.memo.attemptId);
  const { choices } = createAttempt(attemptId, card);
  const buttons = (isRight) =>
    choices.flatMap((choice, index) =>
      choice.isCorrect === isRight ? [{ choice, button: player.answers.nth(index) }] : [],
    );
  return { card, right: buttons(true)[0], wrong: buttons(false) };
}

/** Answers the open problem `atOnce`, `withHelp` or `missed`, and gives its card. */
export async function solve(player: Player, result = 'atOnce') {
  const { card, right, wrong } = await openProblem(player);
  if (result !== 'atOnce') await wrong[0].button.click();
  await (result === 'missed' ? wrong[1] : right).button.click();
  await player.reaches('feedback');
  return card;
}

/** Plays a session to its summary. Problems beyond the results given are right at once. */
export async function playSession(player: Player, results = []) {
  const cards = [];
  const finish = player.button('See how you did');
  for (;;) {
    cards.push(await solve(player, results[cards.length]));
    if (await finish.isVisible()) break;
    const address = player.page.url();
    await player.press('Next problem');
    await expect(player.page).not.toHaveURL(address);
  }
  await finish.click();
  await player.reaches('practiceSummary');
  return cards;
}

export async function startPractice(player: Player, grade = 'Grade 7') {
  await player.visit('#/practice');
  await player.press(grade);
  await player.press('Start practice');
}
