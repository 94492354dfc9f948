// QTI 2.0, 2.1 and 2.2: a file for each question, whose body is XHTML with interactions in it.
import { joinFields, plainField, type Field } from '../../markup/field';
import { readNodes } from '../../markup/readNodes';
import {
  childOf,
  childrenOf,
  findAll,
  replaced,
  textOf,
  type Element,
  type Node,
} from '../../markup/tree';
import { BLANK } from '../../types';
import { MOST_OPTIONS, unsupported, type Option, type Unsupported } from '../graded';
import { around, numberIn } from '../typedKeys';
import type { Answers, Claim, Item } from './item';

/** A hint's button and a media player take no answer. */
const INTERACTION = /^(?!endattempt|media)\w+interaction$/;
const CHOICE = /^(?:simplechoice|inlinechoice|hottext)$/;
const FEEDBACK = /^(?:feedbackinline|feedbackblock|modalfeedback)$/;
const TYPED = /^(?:textentry|extendedtext|slider)/;
/** An essay's key is only a model answer. */
const LONGEST_SHORT_ANSWER = 100;
const UNSUPPORTED: [Unsupported, RegExp][] = [
  ['onPicture', /^(?:graphic|hotspot|selectpoint|positionobject|drawing)/],
  ['matching', /^(?:match|associate)/],
  ['ordering', /^order/],
  ['severalBlanks', /^gapmatch/],
  ['essay', /^upload/],
];

export function itemOfVersion2(item: Element, claim: Claim): Item {
  const read = (nodes: Node[]): Field => claim(readNodes(replaced(nodes, asShown)));
  const stem = read(childOf(item, 'itembody')?.children ?? []);
  const text = stem.text.replace(new RegExp(`\\n${BLANK}$`), '');
  const answers = answersOf(item, read);
  const question = 'omission' in answers ? answers : { ...answers, title: item.attributes.title };
  return { id: item.attributes.identifier, line: item.line, stem: { ...stem, text }, question };
}

/** What a pupil sees of an element before answering, where that is not its content. */
function asShown(element: Element): Node[] | undefined {
  const { name, attributes } = element;
  if (FEEDBACK.test(name) || name === 'simplechoice') return [];
  if (name === 'rubricblock' && !attributes.view?.includes('candidate')) return [];
  if (/^(?:textentry|inlinechoice)interaction$/.test(name) || name === 'gap') return [BLANK];
  return undefined;
}

function answersOf(item: Element, read: (nodes: Node[]) => Field): Answers {
  const [interaction, other] = findAll(childOf(item, 'itembody'), INTERACTION);
  if (childOf(item, 'templateprocessing')) return unsupported('computed');
  if (!interaction) return { omission: { code: 'notAQuestion' } };
  if (other) return unsupported('severalBlanks');
  const [kind] = UNSUPPORTED.find(([, names]) => names.test(interaction.name)) ?? [];
  if (kind) return unsupported(kind);

  const declaration = childrenOf(item, 'responsedeclaration').find(
    ({ attributes }) => attributes.identifier === interaction.attributes.responseidentifier,
  );
  const credits = creditsOf(declaration, item);
  const feedback = feedbackOf(item, read);
  const solution = [...feedback].find(([id]) => /general|solution/i.test(id))?.[1];
  const ifRight = [...feedback].find(([id]) => /(?<!in|not.?)correct|right/i.test(id))?.[1];

  if (TYPED.test(interaction.name)) {
    const hasShortKey = [...credits.keys()].some(({ length }) => length <= LONGEST_SHORT_ANSWER);
    if (!hasShortKey && interaction.name.startsWith('extended')) return unsupported('essay');
    const [comparison] = findAll(item, 'equal');
    const options = [...credits].map(([text, credit]) => ({
      ...typedAnswer(text, comparison),
      credit,
    }));
    return { kind: 'typed', options, solution: solution ?? ifRight };
  }

  const choices = findAll(interaction, CHOICE);
  if (choices.length === 0) return unsupported('other');
  if (choices.length >= MOST_OPTIONS) return { omission: { code: 'tooLong' } };
  const isMultiple = declaration?.attributes.cardinality === 'multiple';
  const options = choices.map((choice): Option => {
    const id = choice.attributes.identifier ?? '';
    const credit = credits.get(id) ?? 0;
    const own = findAll(choice, FEEDBACK).map(({ children }) => read(children));
    const said = own.length > 0 ? joinFields(own) : feedback.get(id);
    return {
      field: read(choice.children),
      credit: isMultiple && credit > 0 ? 100 : credit,
      feedback: said ?? (credit > 0 ? ifRight : undefined),
    };
  });
  const keepOrder = interaction.attributes.shuffle !== 'true';
  return { kind: 'choice', options, solution, details: { keepOrder } };
}

function feedbackOf(item: Element, read: (nodes: Node[]) => Field): Map<string, Field> {
  const shown = findAll(item, FEEDBACK).filter(({ attributes }) => attributes.showhide !== 'hide');
  return new Map(
    shown.map(({ attributes, children }) => [attributes.identifier ?? '', read(children)]),
  );
}

/** In percent, by a choice's identifier or a typed answer. None if the item contradicts itself. */
function creditsOf(declaration: Element | undefined, item: Element): Map<string, number> {
  const stated = findAll(childOf(declaration, 'correctresponse'), 'value').map((it) =>
    textOf(it).trim(),
  );
  const mapped = findAll(declaration, 'mapentry')
    .map(
      ({ attributes }) =>
        [attributes.mapkey?.trim() ?? '', numberIn(attributes.mappedvalue)] as const,
    )
    .filter(([, score]) => score > 0);
  const best = mapped.reduce((most, [, score]) => Math.max(most, score), 0);
  const credits = new Map(mapped.map(([key, score]) => [key, (100 * score) / best]));

  const { basetype, cardinality } = declaration?.attributes ?? {};
  const isOneChoice = basetype === 'identifier' && cardinality === 'single';
  if (isOneChoice && best > 0 && stated.some((key) => credits.get(key) !== 100)) return new Map();

  const right = stated.length + mapped.length > 0 ? stated : rewardedByRules(item);
  const full = new Map(right.map((key) => [key, 100]));
  return new Map([...full, ...[...credits].filter(([key]) => !full.has(key))]);
}

/** Without a stated key, a rule may compare the response with a value and then set a score. */
function rewardedByRules(item: Element): string[] {
  return findAll(item, /^response(?:else)?if$/).flatMap((rule) => {
    const [test, ...actions] = childrenOf(rule);
    const isRewarded = actions.some(
      (it) =>
        it.attributes.identifier === 'SCORE' && numberIn(textOf(childOf(it, 'basevalue'))) > 0,
    );
    const isComparison = /^(?:match|stringmatch|equal)$/.test(test?.name ?? '');
    return isRewarded && isComparison
      ? childrenOf(test, 'basevalue').map((it) => textOf(it).trim())
      : [];
  });
}

function typedAnswer(text: string, comparison?: Element): Pick<Option, 'field' | 'range'> {
  const { tolerancemode, tolerance = '' } = comparison?.attributes ?? {};
  if (!tolerance) return { field: plainField(text) };
  const scale = tolerancemode === 'relative' ? Math.abs(numberIn(text)) / 100 : 1;
  return around(text, tolerancemode === 'exact' ? 0 : parseFloat(tolerance) * scale);
}
