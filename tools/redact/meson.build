# The hash makes a changed page rebuild the file that embeds it.
fs.read('review.html')
configure_file(output: 'review_page.h', configuration: {
  'REVIEW_PAGE': '"@0@"'.format(meson.current_source_dir() / 'review.html'),
  'REVIEW_PAGE_HASH': '"@0@"'.format(fs.hash('review.html', 'md5')),
})
