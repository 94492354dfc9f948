import { i18n } from '@/common/i18n/i18n';
import { t } from '@/common/i18n/locales';
import { useSettingsStore } from '@/common/settings/settingsStore';
import { respell } from '@/domain/math/speech/respelling';
import { splitSentences } from '@/domain/splitSentences';
import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { bestVoice, tagOf } from './bestVoice';
import { languageRuns, type LanguageRun } from './languageRuns';

/** Read-aloud, for players who have no screen reader. */
export const useVoiceStore = defineStore('voice', () => {
  const settings = useSettingsStore();
  const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
  const isSpeaking = ref(false);
  const isAvailable = ref(false);
  /** Browsers inside Android apps have no speech at all, and no setting there would help. */
  const whyUnavailable = computed(() => t(`ui.readAloud.${synthesis ? 'noVoice' : 'noSpeech'}`));
  let lastQueued: SpeechSynthesisUtterance | undefined;

  function voiceFor(language: string): SpeechSynthesisVoice | undefined {
    return bestVoice(synthesis?.getVoices() ?? [], language, navigator.languages);
  }

  /** Asking for the voices starts the system's speech service, so it waits until speech is near. */
  function prepare(): void {
    isAvailable.value = voiceFor('en') !== undefined;
    if (synthesis) synthesis.onvoiceschanged = prepare;
  }

  function stop(): void {
    if (isSpeaking.value) synthesis?.cancel();
    isSpeaking.value = false;
  }

  function speak({ text, lang }: LanguageRun): void {
    // Few devices have a Filipino voice, and an English one can at least sound out its letters.
    const speaker = voiceFor(lang) ?? (lang === 'ko' ? undefined : voiceFor('en'));
    if (!speaker || !/[^\s.,:;]/.test(text)) return;

    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = speaker;
    // Android goes by this and not by the voice.
    utterance.lang = tagOf(speaker.lang);
    utterance.rate = settings.current.speechRate / 100;
    utterance.onend = utterance.onerror = () => {
      if (utterance === lastQueued) isSpeaking.value = false;
    };
    lastQueued = utterance;
    isSpeaking.value = true;
    synthesis?.speak(utterance);
  }

  /** Speaks after whatever is being said. Korean is left out where the device has no voice for it. */
  function queue(text: string): void {
    prepare();
    for (const run of languageRuns(text, i18n.global.locale.value)) {
      // Chrome cuts off one long utterance, so each sentence is its own.
      for (const sentence of splitSentences(run.text)) {
        speak({ text: respell(sentence.trim()), lang: run.lang });
      }
    }
  }

  function say(text: string): void {
    stop();
    queue(text);
  }

  return { isAvailable, whyUnavailable, isSpeaking, prepare, say, queue, stop };
});
