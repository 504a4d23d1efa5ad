redact_sources = files('../lookout-redact.c', 'codecs.c', 'container.c', 'cuts.c', 'damage.c',
  'demux.c', 'detectors.c', 'draft.c', 'edits.c', 'folder.c', 'hide.c', 'input.c', 'job.c',
  'photo.c', 'plan.c', 'review.c', 'run.c', 'search.c', 'settings.c', 'timeline.c', 'tracks.c',
  'writer.c')

# The hash makes a changed page rebuild the file that embeds it.
fs.read('review.html')
configure_file(output: 'review_page.h', configuration: {
  'REVIEW_PAGE': '"@0@"'.format(meson.current_source_dir() / 'review.html'),
  'REVIEW_PAGE_HASH': '"@0@"'.format(fs.hash('review.html', 'md5')),
})
