<script setup lang="ts">
import { topicKey } from '@/common/cards/describeCard';
import { t as common } from '@/common/i18n/locales';
import { useGoBack } from '@/common/navigation/useGoBack';
import EmptyState from '@/common/ui/parts/EmptyState.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { planFocus } from '@/domain/practice/plan';
import type { Standing } from '@/domain/practice/standing';
import { SearchX, Sprout } from '@lucide/vue';
import { useRoute } from 'vue-router';
import { t } from '../locales';
import { useStartSession } from '../useStartSession';
import { problemsOf } from './session';

// `#/practice/topic?name=…` starts a session on a topic, for the pages that show a weak one.

const { standings } = defineProps<{ standings: Standing[] }>();

const wanted = topicKey(String(useRoute().query.name ?? ''));
const picks = planFocus(standings.filter(({ topic }) => topicKey(topic) === wanted));
const back = useGoBack();

if (picks.length > 0) {
  useStartSession({ replace: true }).start(problemsOf(picks));
} else {
  useScreen(() => ({
    state: 'noSuchTopic',
    icon: Sprout,
    title: common('pages.practice'),
    summary: t('noTopic.title'),
    back,
  }));
}
</script>

<template>
  <EmptyState
    v-if="picks.length === 0"
    class="panel"
    :icon="SearchX"
    :title="t('noTopic.title')"
    :text="t('noTopic.text')"
  />
</template>
