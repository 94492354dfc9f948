/** Past forms of the irregular verbs that schools teach first. Model-written. */
const IRREGULAR = `
  was were been ate eaten became began begun bit bitten blew blown broke broken brought built
  bought came caught chose chosen did done drew drawn drank drunk drove driven fell fallen fed felt
  fought found flew flown forgot forgotten froze frozen got gotten gave given went gone grew grown
  had heard hid hidden held kept knew known led left lent lost made meant met paid ran rang rung
  rode ridden rose risen said saw seen sold sent shook shaken sang sung sat slept spoke spoken spent
  stood stole stolen swam swum took taken taught told thought threw thrown understood woke woken
  wore worn won wrote written`;

const FORMS = new Set(IRREGULAR.trim().split(/\s+/));

export function looksPast(word: string): boolean {
  const [first = ''] = word.toLowerCase().split(/[ /,]/);
  return FORMS.has(first) || /[^e]ed$/.test(first);
}
