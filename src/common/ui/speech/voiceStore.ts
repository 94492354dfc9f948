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
    const speaker = voiceFor(lang);
    if (!speaker) return;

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

  /** Speaks after whatever is being said. A language with no voice on the device is left out. */
  function queue(text: string): void {
    prepare();
    // Chrome cuts off one long utterance, so each sentence is its own.
    for (const sentence of splitSentences(text)) {
      languageRuns(respell(sentence.trim()), i18n.global.locale.value).forEach(speak);
    }
  }

  function say(text: string): void {
    stop();
    queue(text);
  }

  return { isAvailable, whyUnavailable, isSpeaking, prepare, say, queue, stop };
});
