/** Whether more than half of the items pass the test. */
export function most<Item>(items: Item[], test: (item: Item, index: number) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}
