lk_sources += files('box_cvat.c', 'box_finish.c', 'box_fit.c', 'box_json.c', 'box_jsonl.c',
  'box_player.c', 'box_reader.c', 'box_store.c', 'box_table.c', 'box_tracks.c', 'box_writer.c',
  'box_yolo.c', 'builtin.c', 'cascade_open.c', 'cascade_read.c', 'cascade_write.c', 'catalog.c',
  'class_names.c', 'columns.c', 'count_config.c', 'count_rows.c', 'count_state.c', 'csv_cell.c',
  'csv_rows.c', 'dataset.c', 'dataset_coco.c', 'dataset_csv.c', 'dataset_paths.c', 'dataset_voc.c',
  'dataset_yolo.c', 'element.c', 'folder.c', 'frame_index.c', 'hog_read.c', 'hog_write.c', 'json.c',
  'json_writer.c', 'key_file.c', 'lists.c', 'net_file.c', 'number.c', 'row.c', 'site_config.c',
  'storage.c', 'table.c', 'text.c', 'vec.c', 'xml.c', 'yaml.c', 'yolo.c')
lk_deps += [dependency('gio-2.0'), dependency('libxml-2.0', include_type: 'system'),
  dependency('yajl'), dependency('yaml-0.1'), dependency('zlib'),
  cc.find_library('csv', has_headers: 'csv.h')]
