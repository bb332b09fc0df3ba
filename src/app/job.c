#include "app/job.h"

struct PerilJob
{
  const PerilJobKind *kind;
  PerilJob **slot; /* NULL once the owner needs to hear no more */
  gpointer owner;
  gpointer data;
  PerilProgress progress;
  GError *error;
  GAsyncQueue *finished;
};

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  PerilJob *job = data;

  job->kind->work (job->data, &job->progress, &job->error);
  g_async_queue_push (job->finished, job);
  g_task_return_boolean (task, TRUE);
}

static void
report (PerilJob *job)
{
  gpointer data = g_steal_pointer (&job->data);

  if (job->slot != NULL)
    {
      *job->slot = NULL;
      job->slot = NULL;
      job->kind->done (job->owner, data, job->error);
    }
  if (data != NULL)
    job->kind->free (data);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  PerilJob *job = data;

  report (job);
  g_clear_error (&job->error);
  g_async_queue_unref (job->finished);
  g_free (job);
}

gboolean
peril_job_wait (PerilJob *job, int patience_ms)
{
  return g_async_queue_timeout_pop (job->finished, patience_ms * G_TIME_SPAN_MILLISECOND) != NULL;
}

void
peril_job_start (PerilJob **slot, const PerilJobKind *kind, gpointer owner, gpointer data, int patience_ms)
{
  PerilJob *job = g_new (PerilJob, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, job);

  peril_job_abandon (slot);
  *job = (PerilJob){
    .kind = kind, .slot = slot, .owner = owner, .data = data, .finished = g_async_queue_new ()
  };
  *slot = job;
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run);
  if (peril_job_wait (job, patience_ms))
    report (job);
}

void
peril_job_abandon (PerilJob **slot)
{
  PerilJob *job = g_steal_pointer (slot);

  if (job == NULL)
    return;
  job->slot = NULL;
  peril_progress_cancel (&job->progress);
}

PerilProgress *
peril_job_get_progress (PerilJob *job)
{
  return &job->progress;
}
