import { useSettingsStore } from '@/common/settings/settingsStore';
import { useVoiceStore } from '@/common/ui/speech/voiceStore';
import type { DeckPackage } from '@/domain/decks/deckPackage';
import { embedsTooManyPixels, hasTooManyPixels } from '@/domain/pictureSize';
import { useObjectUrl } from '@vueuse/core';
import {
  computed,
  inject,
  provide,
  shallowReactive,
  watch,
  type InjectionKey,
  type Ref,
} from 'vue';
import { useDeckStore } from './deckStore';
import { t } from './locales';

type Pictures = DeckPackage['pictures'];

interface Provided {
  pictures: () => Pictures | undefined;
  /** The site is not asked for those that it lacks. */
  areAll?: boolean;
}

const picturesKey: InjectionKey<Provided> = Symbol('pictures');

/** For a screen that shows the cards of a deck that may not be the one in play. */
export function providePictures(pictures: Provided['pictures'], { areAll = false } = {}): void {
  provide(picturesKey, { pictures, areAll });
}

/** Where a card's picture is, or undefined if loading it would leave our origin. */
function pictureUrl(imageRes: string): string | undefined {
  if (imageRes.startsWith('data:image/')) return imageRes;

  // A deck's "/images/a.png" means the app's own folder, wherever the app is hosted.
  const path = imageRes.replaceAll('\\', '/').replace(/^\/(?!\/)/, '');
  try {
    const url = new URL(path, location.href);
    return url.origin === location.origin ? url.href : undefined;
  } catch {
    return undefined;
  }
}

/** An address for the picture: the deck's own file, or else one on our origin. */
export function usePictureUrl(path: () => string): Readonly<Ref<string | undefined>> {
  const deck = useDeckStore();
  const { pictures, areAll } = inject(picturesKey, { pictures: () => deck.active?.pictures });
  const file = computed(() => {
    const bytes = pictures()?.[path()];
    return bytes instanceof Uint8Array ? bytes : undefined;
  });
  // Browsers tell every other kind of picture by its content.
  const type = computed(() => (/\.svg$/i.test(path()) ? 'image/svg+xml' : ''));
  const fileUrl = useObjectUrl(
    () => file.value && new Blob([file.value.slice()], { type: type.value }),
  );

  // A deck that is stored already, or is the site's own, has not been through an import's check.
  return computed(() => {
    if (file.value) return hasTooManyPixels(file.value) ? undefined : fileUrl.value;
    if (areAll && !path().startsWith('data:')) return undefined;
    return embedsTooManyPixels(path()) ? undefined : pictureUrl(path());
  });
}

/** The pictures on the screen that could not be shown, which only trying them can tell. */
const missing = shallowReactive(new Set<{ path: string }>());

export function isPictureMissing(imageRes: string | undefined): boolean {
  return [...missing].some(({ path }) => path === imageRes);
}

/** Has a picture's absence spoken, for as long as `missingPath` gives its path. */
export function useMissingPicture(missingPath: () => string | undefined): void {
  const settings = useSettingsStore();
  const voice = useVoiceStore();

  watch(
    missingPath,
    (path, _, onCleanup) => {
      if (path === undefined) return;
      // The voice began on the card before the picture failed.
      if (missing.size === 0 && settings.current.readAloud) voice.queue(t('missingPicture'));
      const entry = { path };
      missing.add(entry);
      onCleanup(() => missing.delete(entry));
    },
    { immediate: true },
  );
}
